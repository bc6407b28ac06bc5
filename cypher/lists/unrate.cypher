// Takes $anime_id off the list $name. There is no row when it is not on it.
MATCH (:User:List {id: $name})-[rated:RATED]->(a:Anime {id: $anime_id})
DELETE rated
RETURN a.id AS anime_id
