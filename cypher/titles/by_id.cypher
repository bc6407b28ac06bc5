// Which of $ids are titles.
MATCH (a:Anime) WHERE a.id IN $ids
RETURN a {.id, .title, .title_english, .year, .type, .adult} AS title
