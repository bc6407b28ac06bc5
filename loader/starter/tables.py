"""The starter's compact files -> the project's table layout."""

from pathlib import Path

import pandas as pd

from loader.starter.simulated_votes import simulate_votes

_FOLDER = Path(__file__).parent
_GENRES = [
    *("Action", "Adventure", "Comedy", "Drama", "Fantasy", "Gourmet", "Horror", "Mystery", "Romance", "Sci-Fi"),
    *("Slice of Life", "Sports", "Supernatural", "Suspense"),
]
_TOPIC_KINDS = dict.fromkeys(_GENRES, "genre") | dict.fromkeys(["Josei", "Seinen", "Shoujo", "Shounen"], "demographic")
_CREDITS = {
    "director": ("staff", "Director"),
    "writer": ("staff", "Series Composition"),
    "composer": ("staff", "Music"),
    "author": ("staff", "Original Creator"),
    "cast": ("voice", "Main"),
}
_REVERSE_KINDS = {"sequel": "prequel", "side_story": "parent", "summary": "parent", "alternative": "alternative"}


def write_tables(folder: Path) -> None:
    """Write the starter as a folder of CSV tables for `load`, the same on every call."""
    titles, crew, relations, simulation = (
        pd.read_csv(_FOLDER / f"{name}.csv", dtype={"episodes": "Int64"})
        for name in ("titles", "crew", "relations", "simulation")
    )
    topics, studios = _one_a_row(titles, "topics"), _one_a_row(titles, "studios")
    credits = _credits(crew, films=titles["anime_id"][titles["type"] == "Movie"])
    reverse = relations.rename(columns={"anime_id": "related_id", "related_id": "anime_id"})
    makers = pd.concat([studios, _one_a_row(crew, "director")])
    tables = {
        "anime": titles.drop(columns=["studios", "topics"]),
        "topics": topics.assign(kind=topics["name"].map(_TOPIC_KINDS).fillna("theme")),
        "companies": studios.assign(kind="studio"),
        "people": credits[["person_id", "name"]].drop_duplicates().sort_values("person_id"),
        "credits": credits.drop(columns="name"),
        "relations": pd.concat([relations, reverse.assign(kind=reverse["kind"].map(_REVERSE_KINDS))]),
        "votes": simulate_votes(simulation, topics, makers, relations),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.csv", index=False, lineterminator="\n")


def _one_a_row(table: pd.DataFrame, column: str) -> pd.DataFrame:
    return table[["anime_id"]].assign(name=table[column].str.split(";")).explode("name").dropna()


def _credits(crew: pd.DataFrame, films: pd.Series) -> pd.DataFrame:
    parts = [_one_a_row(crew, column).assign(kind=kind, role=role) for column, (kind, role) in _CREDITS.items()]
    credits = pd.concat(parts, ignore_index=True)
    credits.loc[credits["anime_id"].isin(films) & (credits["role"] == "Series Composition"), "role"] = "Screenplay"
    return credits.assign(person_id=pd.factorize(credits["name"], sort=True)[0] + 1)
