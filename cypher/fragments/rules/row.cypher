// Reasons name a franchise once, and no adult title unasked.
WITH *, [group IN [because, despite] | reduce(kept = [], entry IN group[..20] |
  CASE WHEN (me.adult OR NOT entry.title.adult) AND none(other IN kept WHERE other.title.franchise = entry.title.franchise)
       THEN kept + entry ELSE kept END)] AS groups
WITH *, pick.title AS title, pick.source AS source, groups[0][..3] AS because, groups[1][..2] AS despite
CALL (source, because) {
  UNWIND because AS entry
  WITH entry.title AS mine WHERE mine.franchise <> source.franchise
  MATCH (source)<-[credit:CREATED]-(person) WHERE credit.weight >= 0.2
  MATCH (person)-[other:CREATED]->(mine)
  WITH person, credit, max(credit.weight * other.weight) AS weight ORDER BY weight DESC, person.id
  // LIMIT would be charged for the whole list once a row.
  RETURN collect({person_id: person.id, name: person.name, roles: credit.roles})[..2] AS shared_people
}
WITH *,
     // include rules/kin
     AS kin
WITH *, coalesce(people, shared_people) AS people,
     [entry IN kin WHERE entry.id = last(title.requires) AND entry.status = 'completed'][0] AS prequel
WITH *, CASE WHEN source <> title THEN {kind: 'start', other: source}
             WHEN prequel IS NOT NULL THEN {kind: 'sequel', other: prequel.title}
             WHEN kin <> [] THEN {kind: 'franchise', other: kin[0].title} END AS rule
WITH *, [group IN [[{title: title}], because, despite,
                   [other IN [rule.other] WHERE me.adult OR NOT other.adult | {title: other}]] |
         [entry IN group | {
           anime_id: entry.title.id, title: coalesce(CASE WHEN $q.english THEN entry.title.title_english END, entry.title.title),
           score: entry.score, member: CASE WHEN me.members > 1 THEN entry.member END}]] AS named
WITH *, [group IN named | [each IN group | each.title + coalesce(' (' + each.member + ')', '')]] AS names,
     [each IN people WHERE each.name IS NOT NULL | each.name + coalesce(' (' + each.roles[0] + ')', '')] AS credits,
     title.id IN me.planned AS planned
WITH *, [
  CASE rule.kind
    WHEN 'start' THEN 'Start here to reach ' + names[3][0] + '.'
    WHEN 'sequel' THEN CASE title.part WHEN 'main' THEN 'Continues ' ELSE 'Goes with ' END + names[3][0] + '.'
    WHEN 'franchise' THEN 'From the same franchise as ' + names[3][0] + '.' END,
  CASE WHEN because <> [] THEN lead + ' ' +
    // include rules/listing names=names[1]
    + CASE WHEN despite = [] THEN '' ELSE ', despite ' +
    // include rules/listing names=names[2]
    END + '.' END,
  remark,
  CASE WHEN credits <> [] THEN 'People in common: ' +
    // include rules/listing names=credits
    + '.' END,
  CASE WHEN planned THEN 'You planned to watch it.' END
] AS sentences
WITH *, trim(reduce(text = '', sentence IN sentences | text + coalesce(' ' +
  CASE WHEN right(sentence, 2) IN ['..', '!.', '?.'] THEN left(sentence, size(sentence) - 1) ELSE sentence END, ''))) AS reason
RETURN title.id AS anime_id, named[0][0].title AS title, pick.score AS score, pick.section AS section,
       title.year AS year, title.type AS type, planned, reason,
       details {.*, because: named[1], despite: named[2], people: people,
                rule: CASE WHEN rule IS NOT NULL
                           THEN {kind: rule.kind, anime_id: named[3][0].anime_id, title: named[3][0].title} END} AS why
