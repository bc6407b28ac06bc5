"""Whose taste `recommend` is asked about."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from anigraph.asking.lookups import resolve_users
from anigraph.progress import TERMINAL
from anigraph.titles import resolve_title
from cypher.errors import BadInput
from cypher.graph import Graph, Row


def _option(name: str, metavar: str, meaning: str) -> Any:
    return typer.Option(name, metavar=metavar, help=meaning, rich_help_panel="Whose taste")


@dataclass(frozen=True)
class OneViewer:
    users: Annotated[
        list[str] | None,
        _option("--user", "ID", "A stored list. Repeat it for a group. A sole imported list is the default."),
    ] = None
    lists: Annotated[list[Path] | None, _option("--list", "FILE", "A list export, which is not stored.")] = None
    like: Annotated[list[str] | None, _option("--like", "TITLE", "A title that you liked. Repeatable.")] = None
    dislike: Annotated[list[str] | None, _option("--dislike", "TITLE", "One that you disliked. Repeatable.")] = None

    @property
    def only_likes(self) -> int:
        """How many titles there are, when --like and --dislike are the whole input."""
        return 0 if self.users or self.lists or not self.like else len(self.like) + len(self.dislike or ())

    def question(self, graph: Graph) -> Row:
        like, dislike = ([resolve_title(graph, name) for name in names or ()] for names in (self.like, self.dislike))
        if both := set(like) & set(dislike):
            raise BadInput(f"The title id:{min(both)} is both liked and disliked.")
        question: Row = {name: ids for name, ids in (("like", like), ("dislike", dislike)) if ids}
        if self.users or not (self.lists or like):
            question["user"] = resolve_users(graph, self.users or [])
        if self.lists:
            question["entries"] = [entry for path in self.lists for entry in self._entries(graph, path)]
        return question

    def _entries(self, graph: Graph, path: Path) -> list[Row]:
        from loader.lists.matching import match_file

        matched = match_file(graph, path)
        for notice in (f"{path.name}: {matched.summary}.", *matched.notices):
            TERMINAL.notice(notice)
        entries = matched.entries
        in_group = len(self.users or ()) + len(self.lists or ()) > 1
        return [entry | {"member": str(path)} for entry in entries] if in_group else entries


@dataclass(frozen=True)
class Viewer(OneViewer):
    votes: Annotated[
        Path | None, _option("--votes", "FILE", "A table of votes: a ranking for each user in it, none stored.")
    ] = None

    def check(self) -> None:
        if self.votes and (self.users or self.lists or self.like or self.dislike):
            raise typer.BadParameter("it does not go with --user, --list, --like or --dislike.", param_hint="--votes")


def lists_in(graph: Graph, path: Path) -> Iterator[tuple[str, list[Row]]]:
    """Each user of a votes table, with their entries. The whole file is checked first."""
    from loader.votes import read_votes_file

    votes = read_votes_file(path)
    ids = votes["anime_id"].unique().tolist()
    known = [row["title"]["id"] for row in graph.read("titles/by_id", ids=ids)]
    if not known:
        raise BadInput(f"No anime_id in {path} is a title of this catalogue.")
    if unknown := int((~votes["anime_id"].isin(known)).sum()):
        TERMINAL.notice(
            f"{unknown:,} of {len(votes):,} entries name a title that the catalogue lacks, and are not used."
        )
    entries = votes[["anime_id", "score", "status"]].astype(object).where(votes.notna(), None)
    lists = entries.groupby(votes["user_id"], sort=False)
    return ((str(user), rows.to_dict("records")) for user, rows in lists)  # type: ignore[misc]
