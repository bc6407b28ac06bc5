"""Times `import-list` on 5,000 entries beside a `recommend` command. The target is a ratio of 4 or less.

    python benchmarks/import_list.py --home HOME

HOME holds a built catalogue of 5,000 titles or more. A list called `benchmark` is made there, and forgotten again.
"""

import argparse
import csv
import json
import random
import statistics
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import anigraph, timed

_ENTRIES = 5000
_RUNS = 5
_NAME = "benchmark"
_SOME_TITLES = "MATCH (a:Anime) RETURN a.id AS id, a.title AS title ORDER BY coalesce(a.members, 0) DESC LIMIT $n"
# The other fields of a real export, so that the file is of a real size.
_UNREAD_FIELDS = "".join(f"<my_other_field_{number}>0000-00-00</my_other_field_{number}>\n" for number in range(19))


def write_lists(folder: Path, titles: list[dict]) -> dict[str, Path]:
    chance = random.Random(0)
    entries = [(title["id"], title["title"], chance.randint(0, 10)) for title in titles]
    files = {kind: folder / f"{number}" for number, kind in enumerate(["XML", "JSON", "CSV of ids", "JSON of titles"])}
    anime = "".join(
        f"<anime><series_animedb_id>{id_}</series_animedb_id><series_title><![CDATA[{title}]]></series_title>"
        f"<my_score>{score}</my_score><my_status>Completed</my_status>{_UNREAD_FIELDS}</anime>"
        for id_, title, score in entries
    )
    files["XML"].write_text(f"<myanimelist>{anime}</myanimelist>", encoding="utf-8")
    records = [{"anime_id": id_, "anime_title": title, "score": score, "status": 2} for id_, title, score in entries]
    files["JSON"].write_text(json.dumps(records))
    named = [{"name": title, "rating": score / 2, "status": "watched"} for _, title, score in entries]
    files["JSON of titles"].write_text(json.dumps({"export": {"type": "anime"}, "entries": named}))
    with files["CSV of ids"].open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("anime_id", "title", "score"), *entries])
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--home", type=Path, required=True, help="The data folder.")
    run = partial(anigraph, parser.parse_args().home)
    if any(row["name"] == _NAME for row in json.loads(run("query", "--name", "lists", "--format", "json"))):
        sys.exit(f"There is already a list called {_NAME}. Forget it first.")
    titles = json.loads(run("query", _SOME_TITLES, "--param", f"n={_ENTRIES}", "--format", "json"))
    with TemporaryDirectory() as folder:
        commands = {"recommend": ["recommend", *(f"--like=id:{title['id']}" for title in titles[:3])]}
        commands |= {
            kind: ["import-list", file, "--as", _NAME] for kind, file in write_lists(Path(folder), titles).items()
        }
        # The commands take turns, so that a busy spell slows them all. The first round warms the server.
        rounds = [[timed(partial(run, *command)).seconds for command in commands.values()] for _ in range(_RUNS + 1)]
    run("forget", _NAME)
    medians = [statistics.median(column) for column in zip(*rounds[1:], strict=True)]
    for name, seconds in zip(commands, medians, strict=True):
        print(f"{name:15} {seconds:6.2f} s  {seconds / medians[0]:4.1f}x")


if __name__ == "__main__":
    main()
