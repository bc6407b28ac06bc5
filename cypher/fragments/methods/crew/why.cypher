UNWIND pick.evidence AS pair
WITH pair[0] AS link, pair[1] AS credit
WITH link, credit ORDER BY link.regard * credit.weight DESC, link.person.id
WITH collect(CASE WHEN link.regard > 0 THEN link {.*, roles: credit.roles} END)[..3] AS links,
     collect(CASE WHEN link.regard < 0 THEN link.despite[0] END)[-1..] AS opposing, count(*) AS shared
WITH *, reduce(ids = [], link IN links | ids + [id IN link.because[..1] WHERE NOT id IN ids]) AS favouring
RETURN [id IN favouring | [entry IN me.entries WHERE entry.id = id AND entry.fond][0]] AS because,
       [id IN opposing | [entry IN me.entries WHERE entry.id = id AND entry.disliked][0]] AS despite,
       [link IN links | {person_id: link.person.id, name: link.person.name, roles: link.roles}] AS people,
       'From the people behind' AS lead,
       CASE WHEN links = [] THEN 'Made by people behind titles that you disliked.' END AS remark,
       {shared_people: shared} AS details
