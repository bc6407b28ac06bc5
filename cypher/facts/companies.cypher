// Each title's studios and producers.
MATCH (a:Anime)-[made:MADE_BY]->(company:Company)
RETURN a.id, collect(company.name), collect(coalesce(made.kind, 'studio'))
