// Restores the cut links between the titles $a and $b. There is no row when none was cut.
MATCH (:Anime {id: $a})-[link:RELATED_TO {cut: true}]-(:Anime {id: $b}), (catalogue:Catalogue)
WITH catalogue, collect(link) AS links
SET catalogue.revision = catalogue.revision + 1
FOREACH (link IN links | REMOVE link.cut)
FOREACH (link IN [link IN links WHERE link.inferred] | DELETE link)
RETURN size(links) AS restored
