// How the default method reads the inline list $q.entries, for the re-ranker's training.
// include input/list/entries
// include input/tastes
WITH [entry IN entries WHERE NOT entry.disliked] AS entries
RETURN [entry IN entries | entry.id] AS ids, [entry IN entries | entry.liked] AS liked,
       [entry IN entries | entry.centred] AS centred
