"""Each asking command, from start to exit, beside the default `recommend` and a script that only imports.

    python benchmarks/commands.py HOME

HOME is a built copy of `mal`. The commands take turns, each round with another user and title, and the first round
only warms the server.
"""

import json
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measuring import anigraph, timed

from anigraph.output import print_table
from cypher.methods import RECOMMEND, SIMILAR

ROUNDS = 3
_IMPORTS = "import sys; sys.modules.update(numpy=None, pandas=None, pyarrow=None); import typer, neo4j"


def commands(home: Path, user: str, title: int) -> dict[str, Callable[[], object]]:
    asked = f"id:{title}"
    arguments = {
        **{f"recommend {name}": ["recommend", "--user", user, "--method", name] for name in RECOMMEND},
        **{f"similar {name}": ["similar", asked, "--method", name] for name in SIMILAR},
        **{name: [name, asked] for name in ("show", "order")},
        "recommend hint": ["recommend", "--user", user, "--method", "hint", "--min-weight", "40"],
        "path": ["path", asked, "id:1"],
        "search": ["search", "titan"],
        "central": ["central"],
    }
    imports = partial(subprocess.run, [sys.executable, "-c", _IMPORTS], check=True)
    return {"imports alone": imports} | {name: partial(anigraph, home, *each) for name, each in arguments.items()}


def main(home: Path) -> None:
    def drawn(text: str) -> list:
        ids = [row["id"] for row in json.loads(anigraph(home, "query", text, "--format", "json"))]
        return random.Random(0).sample(sorted(ids), ROUNDS + 1)

    # So that Hint always answers, the users have scores, and its least weight is lowered.
    users = drawn("MATCH (u:User)-[r:RATED]->() WITH u, count(r.score) AS n WHERE n >= 50 RETURN u.id AS id")
    titles = drawn("MATCH (a:Anime) WHERE a.viewers > 500 AND NOT a.adult AND a.id <> 1 RETURN a.id AS id")
    rounds = [
        {name: timed(run).seconds for name, run in commands(home, user, title).items()}
        for user, title in zip(users, titles, strict=True)
    ]
    medians = {name: statistics.median(each[name] for each in rounds[1:]) for name in rounds[0]}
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
    main(Path(sys.argv[1]))
