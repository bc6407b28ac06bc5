// $q.user         a stored user's id, or a list of ids for a group
// $q.entries      an inline list: [{anime_id, score, status}], where only anime_id is needed
// $q.like         ids of titles that I liked
// $q.dislike      ids of titles that I disliked
// $q.section      only 'continue' (what I started), 'new' or 'unvoted' (too new to have votes)
// $q.backlog      true to rank only what I plan to watch
