WITH pick.source AS source
MATCH (source)-[:HAS_FEATURES]->(own)
WITH own.terms AS own_terms, own.term_weights AS own_weights
CALL (me, own_terms, own_weights) {
  UNWIND me.entries AS entry
  WITH entry, entry.title AS mine WHERE entry.fond
  MATCH (mine)-[:HAS_FEATURES]->(features)
  WITH entry, features.terms AS terms, features.term_weights AS weights
  UNWIND [n IN range(0, size(terms) - 1) WHERE terms[n] IN own_terms] AS n
  WITH entry, terms[n] AS text, weights[n] AS weight
  WITH entry, text, weight * own_weights[[n IN range(0, size(own_terms) - 1) WHERE own_terms[n] = text][0]] AS part
  ORDER BY part DESC, text
  WITH entry.id AS id, head(collect(entry)) AS entry, collect(text)[..4] AS shared, sum(part) AS cosine
  ORDER BY cosine DESC, id
  RETURN collect(entry) AS because, coalesce(head(collect(shared)), []) AS terms
}
RETURN because, [] AS despite, null AS people, 'Described like' AS lead,
       CASE terms WHEN [] THEN 'Shares words with your list.' ELSE 'Words in common: ' +
         // include rules/listing names=terms
         + '.' END AS remark,
       {cosine: pick.evidence, terms: terms} AS details
