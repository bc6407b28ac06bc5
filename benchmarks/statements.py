"""The time of every statement through Bolt, rules and reasons included, on one or more built homes.

    python benchmarks/statements.py HOME [LARGER_HOME] [--questions N] [--seed N] [--only STATEMENT ...]

The questions are drawn from the first home, and the homes take turns at each. `plain_hint` is Anime Hint along the
RATED edges, whose rows `recommend_hint` must equal.
"""

import argparse
import sys
import time
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
from measuring import Timing, timed
from questions import Questions, draw_questions

from anigraph.connection import Target
from anigraph.output import print_table
from cypher.compose import plain_hint
from cypher.graph import Graph, Row
from cypher.statements import statement

SETTLING_SECONDS = 45
WARM_UP_SECONDS = 4
WARM_UP_QUESTIONS = 200


def ask(graph: Graph, text: str, question: Row) -> Timing:
    return timed(partial(graph.run, text, {"q": question}, write=False))


def warm_up(graph: Graph, text: str, questions: list[Row]) -> None:
    """With other questions, so that the JVM is compiled but nothing is answered twice."""
    ask(graph, text, questions[0])
    deadline = time.monotonic() + WARM_UP_SECONDS
    for question in questions[:WARM_UP_QUESTIONS]:
        if time.monotonic() < deadline:
            ask(graph, text, question)


def settle(graph: Graph, work: list[tuple[str, Questions]]) -> None:
    """A new server's JVM takes most of a minute to compile itself. The questions are those that are drawn last."""
    deadline = time.monotonic() + SETTLING_SECONDS
    for turn, (text, questions) in enumerate(cycle(work)):
        if time.monotonic() > deadline:
            return
        ask(graph, text, questions.usual[-1 - turn // len(work) % WARM_UP_QUESTIONS])


def measure(graphs: list[Graph], text: str, questions: Questions, count: int) -> list[tuple[Row, tuple[Timing, ...]]]:
    """For each home, its milliseconds and the timings of the usual questions."""

    def in_turns(asked: list[Row]) -> list[tuple[Timing, ...]]:
        return list(zip(*([ask(graph, text, question) for graph in graphs] for question in asked), strict=True))

    for graph in graphs:
        warm_up(graph, text, questions.usual[count:])
    usual = in_turns(questions.usual[:count])
    extremes = {name: in_turns(asked) for name, asked in questions.extremes.items()}
    return [
        (
            {"median ms": milliseconds(timings), "95th": milliseconds(timings, 95)}
            | {
                name: milliseconds(extremes[name][home]) if name in extremes else "" for name in ("smallest", "largest")
            },
            timings,
        )
        for home, timings in enumerate(usual)
    ]


def milliseconds(timings: tuple[Timing, ...], percentile: int = 50) -> float:
    return round(1000 * float(np.percentile([each.seconds for each in timings], percentile)), 1)


def compare_with_plain_hint(timings: dict[str, tuple[Timing, ...]]) -> None:
    plain = timings["plain_hint"]
    for name in sorted({"recommend", "recommend_hint"} & set(timings)):
        in_all = sum(each.seconds for each in plain) / sum(each.seconds for each in timings[name])
        by_median = milliseconds(plain) / milliseconds(timings[name])
        print(f"{name} is {by_median:.1f}x faster than plain_hint by the median, and {in_all:.1f}x in all.")
    if packed := timings.get("recommend_hint"):
        same = sum(ours.result == theirs.result for ours, theirs in zip(packed, plain, strict=True))
        answered = sum(bool(each.result) for each in packed)
        print(f"Hint's rows are the same both ways for {same} of {len(plain)} users, of whom {answered} get any.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("homes", type=Path, nargs="+")
    parser.add_argument("--questions", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="*")
    arguments = parser.parse_args()
    graphs = [Target(home).connect() for home in arguments.homes]
    drawn = draw_questions(graphs[0], arguments.seed)
    work = {name: (statement(f"queries/{name}"), questions) for name, questions in drawn.items()}
    work["plain_hint"] = plain_hint(), Questions(drawn["recommend_hint"].usual)
    for graph in graphs:
        settle(graph, [work[name] for name in arguments.only or work if name != "plain_hint"])
    measured = {}
    for name in arguments.only or work:
        measured[name] = measure(graphs, *work[name], arguments.questions)
        print(name, *(row for row, _ in measured[name]), file=sys.stderr)
    for place, home in enumerate(arguments.homes):
        print_table([{"statement": name} | homes[place][0] for name, homes in measured.items()], str(home))
        if "plain_hint" in measured:
            compare_with_plain_hint({name: homes[place][1] for name, homes in measured.items()})


if __name__ == "__main__":
    main()
