// Records $sources as wholly written. The catalogue is whole once no other load is left unfinished.
MATCH (catalogue:Catalogue)
WITH catalogue, coalesce(catalogue.data_sets, []) AS held,
     [source IN coalesce(catalogue.loading, []) WHERE NOT source IN $sources] AS loading
FOREACH (_ IN CASE WHEN catalogue.complete THEN [] ELSE [1] END |
  SET catalogue.data_sets = held + [source IN $sources WHERE NOT source IN held],
      catalogue.loading = CASE WHEN loading <> [] THEN loading END, catalogue.complete = loading = []
)
RETURN loading
