// The imported lists, and the stored ids that each of $names may mean: itself, or SOURCE:name.
RETURN COLLECT { MATCH (list:List) RETURN list.id ORDER BY list.id } AS lists,
       COLLECT {
         UNWIND $names AS name
         OPTIONAL MATCH (exact:User {id: name})
         RETURN CASE WHEN exact IS NOT NULL THEN [name]
                     ELSE COLLECT { MATCH (user:User) WHERE user.id ENDS WITH ':' + name RETURN user.id } END
       } AS matches
