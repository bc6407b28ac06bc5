// These users' entries, with or without a title, as [title id, score, status].
UNWIND $ids AS id
MATCH (user:User {id: id})
RETURN id, COLLECT { MATCH (user)-[entry:RATED]->(a:Anime) RETURN [a.id, entry.score, entry.status] }
         + COLLECT { MATCH (user)-[:AWAITS]->(entry) RETURN [entry.anime_id, entry.score, entry.status] }
