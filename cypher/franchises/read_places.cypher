// Each title's place as it is stored, and the name of the franchise that it is a member of.
MATCH (a:Anime)
RETURN a {.id, .franchise, .requires, .recap, .retells, .next, .part, .release_order, .story_order},
       head([(a)-[:IN_FRANCHISE]->(franchise:Franchise) | franchise.name])
