"""The time of each ranking statement through Bolt, rules and reasons included, on a built home.

    python benchmarks/statements.py HOME [--users N] [--seed N] [--only STATEMENT ...]

Every `recommend` statement answers for the same random stored users, and every `similar` one for the same titles.
"""

import argparse
import random
import time
from pathlib import Path

import numpy as np

from anigraph.connection import Target
from anigraph.output import print_table
from cypher.graph import Graph, Row
from cypher.methods import RECOMMEND, SIMILAR

WARM_UP_SECONDS = 15


def milliseconds(graph: Graph, statement: str, warm_up: list[Row], questions: list[Row]) -> list[float]:
    """The warm-up asks other questions, so that the JVM is compiled but nothing is answered twice."""
    graph.read(statement, q=warm_up[0])
    deadline = time.monotonic() + WARM_UP_SECONDS
    for question in warm_up:
        if time.monotonic() < deadline:
            graph.read(statement, q=question)
    times = []
    for question in questions:
        started = time.perf_counter()
        graph.read(statement, q=question)
        times.append(1000 * (time.perf_counter() - started))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--users", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="*")
    arguments = parser.parse_args()
    with Target(arguments.home).connect() as graph:
        users = graph.run("MATCH (user:User) RETURN user.id AS user ORDER BY user", {}, write=False)
        titles = graph.run("MATCH (a:Anime) WHERE a.reach > 0.1 RETURN a.id AS title ORDER BY title", {}, write=False)
        rows = []
        for methods, questions in ((RECOMMEND, users), (SIMILAR, titles)):
            random.Random(arguments.seed).shuffle(questions)
            for method in methods.values():
                name = method.statement.removeprefix("queries/")
                if not arguments.only or name in arguments.only:
                    timed, warm_up = questions[: arguments.users], questions[arguments.users :][:1000]
                    median, slow = np.percentile(milliseconds(graph, method.statement, warm_up, timed), [50, 95])
                    rows.append({"statement": name, "median ms": round(median, 1), "95th ms": round(slow, 1)})
    print_table(rows)
    medians = {row["statement"]: row["median ms"] for row in rows}
    if {"recommend", "recommend_hint"} <= set(medians):
        print(f"The default is {medians['recommend_hint'] / medians['recommend']:.1f}x faster than Hint.")


if __name__ == "__main__":
    main()
