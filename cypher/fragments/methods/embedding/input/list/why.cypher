// The liked titles that these users favour most, for how many have seen them.
WITH pick.evidence AS fans, [entry IN me.entries WHERE entry.fond] AS liked
WITH fans, liked, [entry IN liked | entry.id] AS ids
CALL (fans, liked, ids) {
  UNWIND fans[..30] AS fan
  UNWIND [id IN fan.favourites WHERE id IN ids] AS id
  WITH id, count(*) AS sharers
  MATCH (mine:Anime {id: id})
  WITH id, sharers / sqrt(mine.viewers + 1.0) AS weight ORDER BY weight DESC, id
  RETURN collect(id)[..10] AS shared
}
RETURN [id IN shared | [entry IN liked WHERE entry.id = id][0]] AS because, [] AS despite, null AS people,
       'Its fans also favour' AS lead,
       'A favourite of ' + toString(size(fans)) + ' of the users most like you.' AS remark,
       {neighbours: size(fans)} AS details
