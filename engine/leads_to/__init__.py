"""The default ranking for a person: learned LEADS_TO edges, and a re-ranker."""
