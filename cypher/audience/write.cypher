// Stores what is known of each title's audience. The parameters are parallel lists.
UNWIND range(0, size($ids) - 1) AS n
MATCH (a:Anime {id: $ids[n]})
SET a.viewers = $viewers[n], a.fame = $fame[n], a.reach = $reach[n], a.appeal = $appeal[n],
    a.too_new = $too_new[n], a.only_announced = $only_announced[n]
