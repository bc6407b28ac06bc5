COUNT { (other)-[:RATED]->() } >= coalesce($q.min_entries, 500)
