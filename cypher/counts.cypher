// How much the database holds. Each count is read from the store's own totals.
RETURN COUNT { (:Anime) } AS titles,
       COUNT { (:Person) } AS people,
       COUNT { (:User) } AS users,
       COUNT { (:List) } AS lists,
       COUNT { ()-[:RATED]->() } AS votes,
       COUNT { () } AS nodes,
       COUNT { ()-[]->() } AS edges
