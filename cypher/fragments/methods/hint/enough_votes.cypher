COUNT { (other)-[vote:RATED]->() WHERE
  // include methods/hint/permanent
} >= coalesce($q.min_votes, 50)
