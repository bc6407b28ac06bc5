// include methods/embedding/nearest_users neighbours=100
UNWIND taste.favourites AS id
WITH id, collect(taste) AS fans, avg(similarity) AS similarity
MATCH (title:Anime {id: id})
RETURN title, size(fans) + 0.49 * (1 + similarity) AS score, fans AS evidence
