"""Each command, from start to exit, beside the default `recommend` and a script that only imports.

    python benchmarks/commands.py HOME [--seed N] [--chores]

HOME is a built copy of `mal`, or of ten times it. The asking commands take turns, each round with another user and
title, after a few rounds that only warm the server. `--chores` times the other commands too, once each.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import anigraph, data_folder, timed

from anigraph.output import print_table
from cypher.methods import RECOMMEND, SIMILAR

WARM_UP_ROUNDS = 3
ROUNDS = 7
_IMPORTS = "import sys; sys.modules.update(numpy=None, pandas=None, pyarrow=None); import typer, neo4j"
_EXPORT = "lists/mal-current.xml"


def asking(home: Path, user: str, title: dict) -> dict[str, Callable[[], object]]:
    asked = f"id:{title['id']}"
    arguments = {
        **{f"recommend {name}": ["recommend", "--user", user, "--method", name] for name in RECOMMEND},
        "recommend hint": ["recommend", "--user", user, "--method", "hint", "--min-weight", "40"],
        "recommend --like NAME": ["recommend", "--like", title["name"]],
        "recommend --list": ["recommend", "--list", data_folder() / _EXPORT],
        **{f"similar {name}": ["similar", asked, "--method", name] for name in SIMILAR},
        **{name: [name, asked] for name in ("show", "order")},
        **{name: [name, "--user", user] for name in ("neighbours", "genres")},
        **{name: [name] for name in ("central", "clusters", "status")},
        "path": ["path", asked, "id:1"],
        "person": ["person", title["director"]],
        "search": ["search", title["name"].split()[0]],
        "search --about": ["search", "--about", title["synopsis"]],
        "query": ["query", "MATCH (a:Anime) RETURN count(a)"],
    }
    return {name: partial(anigraph, home, *each) for name, each in arguments.items()}


def one_round(commands: dict[str, Callable[[], object]]) -> dict[str, float]:
    """The script that only imports runs before every third command, so that it meets the same moods of the machine."""
    seconds, imports = {}, []
    for number, (name, run) in enumerate(commands.items()):
        if number % 3 == 0:
            imports.append(timed(partial(subprocess.run, [sys.executable, "-c", _IMPORTS], check=True)).seconds)
        seconds[name] = timed(run).seconds
    return {"imports alone": statistics.median(imports)} | seconds


def chores(home: Path, scratch: Path) -> None:
    commands = [
        ["import-list", data_folder() / _EXPORT, "--as", "benchmark"],
        ["rate", "id:1", "9", "--user", "benchmark"],
        ["forget", "benchmark"],
        ["map", "--out", scratch / "map.html"],
        ["plot", "centralities", "--out", scratch / "plot.png"],
        ["doctor"],
        ["backup", scratch / "graph.dump"],
        ["restore", scratch / "graph.dump", "--overwrite"],
        ["down"],
        ["up"],
    ]
    seconds = {each[0]: timed(partial(anigraph, home, *each)).seconds for each in commands}
    print_table([{"command": name, "seconds": round(each, 1)} for name, each in seconds.items()])


def main(home: Path, seed: int) -> None:
    def drawn(text: str) -> list[dict]:
        rows = json.loads(anigraph(home, "query", text + " ORDER BY id", "--format", "json"))
        return random.Random(seed).sample(rows, WARM_UP_ROUNDS + ROUNDS)

    # So that Hint always answers, the users have scores, and its least weight is lowered.
    users = drawn("MATCH (u:UserVotes) WHERE u.votes >= 50 RETURN DISTINCT u.user AS id")
    titles = drawn("""
        MATCH (a:Anime)<-[credit:CREATED]-(person) WHERE a.reach > 0.3 AND NOT a.adult AND a.id <> 1
        AND a.centrality IS NOT NULL
        AND 'director' IN credit.roles AND size(a.title) > 15 AND a.synopsis IS NOT NULL
        RETURN a.id AS id, a.title AS name, left(a.synopsis, 80) AS synopsis, 'id:' + min(person.id) AS director""")
    rounds = [one_round(asking(home, user["id"], title)) for user, title in zip(users, titles, strict=True)]
    medians = {name: statistics.median(each[name] for each in rounds[WARM_UP_ROUNDS:]) for name in rounds[0]}
    print_table(
        [
            {
                "command": name,
                "seconds": round(seconds, 2),
                "x default": round(seconds / medians["recommend leads_to"], 2),
                "x imports": round(seconds / medians["imports alone"], 2),
                "first run": round(rounds[0][name], 1),
            }
            for name, seconds in medians.items()
        ]
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--chores", action="store_true")
    options = parser.parse_args()
    main(options.home, options.seed)
    if options.chores:
        with TemporaryDirectory() as folder:
            chores(options.home, Path(folder))
