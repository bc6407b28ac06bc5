// What to watch next, by the learned LEADS_TO edges and the re-ranker. Needs the build step `leads_to`.
