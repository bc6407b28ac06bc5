// Stores the embeddings and the favourites of the users $users.
UNWIND range(0, size($users) - 1) AS n
CREATE (taste:Taste {user: $users[n], favourites: $favourites[n]})
WITH taste, n
CALL db.create.setNodeVectorProperty(taste, 'embedding', $vectors[n])
