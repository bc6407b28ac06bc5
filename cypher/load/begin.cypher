// Marks the catalogue as being written by $sources, so that it is not served meanwhile.
MERGE (catalogue:Catalogue)
ON CREATE SET catalogue.site = $site, catalogue.format = $format, catalogue.starter = $starter, catalogue.revision = 0
SET catalogue.complete = false, catalogue.revision = catalogue.revision + 1,
    catalogue.loading = [source IN coalesce(catalogue.loading, []) WHERE NOT source IN $sources] + $sources
