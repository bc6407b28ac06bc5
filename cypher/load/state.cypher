// Whether the database is empty, which data sets it holds, and which are not yet wholly written.
OPTIONAL MATCH (catalogue:Catalogue)
RETURN NOT EXISTS { MATCH () } AS empty,
       coalesce(catalogue.data_sets, []) AS data_sets, coalesce(catalogue.loading, []) AS loading
