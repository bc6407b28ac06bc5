"""The map as one HTML file, which holds its data and its code, and may load nothing else."""

import base64
import hashlib
import json
from pathlib import Path
from string import Template

from anigraph.mapping import colours
from anigraph.mapping.libraries import LIBRARIES, script_of
from anigraph.mapping.tree import Tree
from cypher.reporter import Reporter

_FOLDER = Path(__file__).with_name("page")
_SCRIPTS = ("atlas.js", "labels.js", "drawing.js", "panels.js", "controls.js")
_COLUMNS = ("id", "title", "year", "type", "episodes", "score", "topics", "studios", "directors", "synopsis")


def page(tree: Tree, colourings: dict[str, colours.Colouring], caption: str, reporter: Reporter) -> bytes:
    """The first of `colourings` shows at the start."""
    data = {
        **{column: [title.get(column) for title in tree.titles] for column in _COLUMNS},
        "names": [
            [name for name in dict.fromkeys(title.get("names", ())) if name != title["title"]] for title in tree.titles
        ],
        "x": tree.points[:, 0].round(5).tolist(),
        "y": tree.points[:, 1].round(5).tolist(),
        "prominence": tree.prominence.round(4).tolist(),
        "parent": tree.hung[1].tolist(),
        "colourings": {name: vars(colouring) for name, colouring in colourings.items()},
        "palette": {
            name.lower(): getattr(colours, name) for name in ("BACKGROUND", "INK", "MUTED", "WATCHED", "PICKED")
        },
        "centre": tree.centre,
        "watched": list(tree.watched.items()),
        "picks": list(tree.picks.items()),
        "caption": caption,
    }
    script = "".join([*(script_of(library, reporter) for library in LIBRARIES), *map(_read, _SCRIPTS)])
    # A browser reads every line end as a line feed before it checks the digest.
    script = script.replace("\r\n", "\n")
    return (
        Template(_read("page.html"))
        .substitute(
            style=_read("page.css"),
            # With no `<` left, no title can end the element that holds it.
            data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
            script=script,
            digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
        .encode()
    )


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")
