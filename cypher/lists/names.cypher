// The imported lists' names.
MATCH (list:List) RETURN list.id AS name ORDER BY name
