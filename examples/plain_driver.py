"""An application asks for a visitor's recommendations, with only the Neo4j driver and a copy of one statement.

Usage: NEO4J_PASSWORD=... python plain_driver.py bolt://127.0.0.1:7687 recommend.cypher
"""

import os
import sys
from pathlib import Path

from neo4j import GraphDatabase, RoutingControl

uri, statement = sys.argv[1], Path(sys.argv[2]).read_text(encoding="utf-8")
entries = [
    {"anime_id": 1, "score": 10},
    {"anime_id": 9253, "score": 9},
    {"anime_id": 20, "score": 3, "status": "dropped"},
]

with GraphDatabase.driver(
    uri, auth=("neo4j", os.environ["NEO4J_PASSWORD"]), notifications_min_severity="OFF"
) as driver:
    answer = driver.execute_query(statement, q={"entries": entries, "n": 5}, routing_=RoutingControl.READ)

for row in answer.records:
    print(row["anime_id"], row["title"], row["reason"], sep="\t")
