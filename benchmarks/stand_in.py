"""Rewrites a data set in our table layout as the two downloads of `fetch`, to try it without reaching either source.

    python benchmarks/stand_in.py OUT [--tables FOLDER]
    anigraph load OUT/kaggle-2025 OUT/anime-offline-database.jsonl

What those layouts cannot hold is lost, as upstream: English titles become synonyms, and relations lose their kind.
The real anime-offline-database also has tags of its own, titles without a MyAnimeList id, and more relations.
"""

import argparse
import json
from pathlib import Path

import pandas as pd
from measuring import data_folder

_RATINGS = {
    "G": "G - All Ages",
    "PG": "PG - Children",
    "PG-13": "PG-13 - Teens 13 or older",
    "R": "R - 17+ (violence & profanity)",
    "R+": "R+ - Mild Nudity",
    "Rx": "Rx - Hentai",
}
_SITES = {
    "anime_id": "myanimelist.net",
    "anilist_id": "anilist.co",
    "anidb_id": "anidb.net",
    "kitsu_id": "kitsu.app",
}
_ANIME_COLUMNS = [
    *_SITES,
    *("title", "title_english", "title_japanese", "synonyms", "type", "source", "episodes", "duration_minutes"),
    *("start_date", "age_rating", "score", "synopsis", "scored_by", "popularity", "members", "favorites"),
]
_KAGGLE_DATE = "2025-11"


def read_tables(folder: Path) -> dict[str, pd.DataFrame]:
    tables = {path.name.partition(".")[0]: _as_text(path) for path in folder.iterdir()}
    return tables | {"anime": tables["anime"].reindex(columns=_ANIME_COLUMNS, fill_value="")}


def _as_text(path: Path) -> pd.DataFrame:
    if path.suffix == ".parquet":
        return pd.read_parquet(path, dtype_backend="pyarrow").astype("string[pyarrow]").fillna("")
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def _listed(table: pd.DataFrame, column: str = "name") -> dict[str, list[str]]:
    return table.groupby("anime_id")[column].agg(list).to_dict()


def write_kaggle(tables: dict[str, pd.DataFrame], folder: Path) -> None:
    anime, credits, votes = tables["anime"], tables["credits"], tables["votes"]
    details = anime.drop(columns=[*list(_SITES)[1:], "title_english", "synonyms", "duration_minutes", "age_rating"])
    details = details.assign(
        rating=anime["age_rating"].map(_RATINGS),
        source=anime["source"].replace("", "Unknown"),
        status=(anime["start_date"] < _KAGGLE_DATE).map({True: "Finished Airing", False: "Not yet aired"}),
        start_date=anime["start_date"].str.replace(r"\d$", r"\g<0>T00:00:00+00:00", regex=True),
        **{name: anime[name].str.replace(r"^\d+$", r"\g<0>.0", regex=True) for name in ("episodes", "scored_by")},
    )
    for table, kinds in (("topics", ["genre", "theme", "demographic"]), ("companies", ["studio", "producer"])):
        for kind in kinds:
            names = _listed(tables[table][tables[table]["kind"] == kind])
            details[f"{kind}s"] = [repr(names.get(anime_id, [])) for anime_id in anime["anime_id"]]
    works = credits.rename(columns={"anime_id": "anime_mal_id", "person_id": "person_mal_id"})
    given_first = tables["people"]["name"].str.replace(r"^(\S+) (.+)$", r"\2 \1", regex=True)
    files = {
        "details": details.rename(columns={"anime_id": "mal_id"}),
        "person_details": pd.DataFrame(
            {"person_mal_id": tables["people"]["person_id"], "name": given_first, "given_name": ""}
        ),
        "person_anime_works": works[works["kind"] == "staff"].drop(columns="kind").rename(columns={"role": "position"}),
        "person_voice_works": works[works["kind"] == "voice"].drop(columns="kind").assign(language=""),
        "ratings": pd.DataFrame(
            {
                "username": "member_" + votes["user_id"],
                "anime_id": votes["anime_id"],
                "status": votes["status"].replace("planned", "plan_to_watch"),
                "score": votes["score"].replace("", "0"),
                "is_rewatching": "0.0",
                "num_watched_episodes": "0",
            }
        ),
    }
    if "histograms" in tables:
        names = {"anime_id": "mal_id"} | {f"votes_{score}": f"score_{score}_votes" for score in range(1, 11)}
        files["stats"] = tables["histograms"].rename(columns=names)
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in files.items():
        table.to_csv(folder / f"{name}.csv", index=False)


def write_offline_database(tables: dict[str, pd.DataFrame], path: Path) -> None:
    relations, companies = tables["relations"], tables["companies"]
    reverse = relations.rename(columns={"anime_id": "related_id", "related_id": "anime_id"})
    related = _listed(pd.concat([relations, reverse]).drop_duplicates(["anime_id", "related_id"]), "related_id")
    lists = {
        "tags": _listed(tables["topics"]),
        "studios": _listed(companies[companies["kind"] == "studio"]),
        "producers": _listed(companies[companies["kind"] == "producer"]),
    }
    with path.open("w", encoding="utf-8") as stream:
        print(json.dumps({"repository": "a stand-in for anime-offline-database"}), file=stream)
        for row in tables["anime"].to_dict("records"):
            names = {row["title_english"], row["title_japanese"], *row["synonyms"].split("|")} - {"", row["title"]}
            entry = {
                "sources": [f"https://{host}/anime/{row[column]}" for column, host in _SITES.items() if row[column]],
                "title": row["title"],
                "type": {"Music": "SPECIAL", "PV": "SPECIAL", "CM": "SPECIAL", "": "UNKNOWN"}.get(
                    row["type"], row["type"].upper()
                ),
                "episodes": int(row["episodes"] or 0),
                "status": "FINISHED" if row["start_date"] < _KAGGLE_DATE else "UPCOMING",
                "animeSeason": {"season": "UNDEFINED", "year": int(row["start_date"][:4] or 0) or None},
                "duration": {"value": 60 * int(row["duration_minutes"] or 0), "unit": "SECONDS"},
                "synonyms": sorted(names),
                "relatedAnime": [
                    f"https://myanimelist.net/anime/{other}" for other in related.get(row["anime_id"], [])
                ],
                **{key: [name.lower() for name in named.get(row["anime_id"], [])] for key, named in lists.items()},
            }
            print(json.dumps(entry, ensure_ascii=False), file=stream)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("--tables", type=Path, help="the default is `mal` of the real data")
    arguments = parser.parse_args()
    tables = read_tables(arguments.tables or data_folder() / "mal")
    write_kaggle(tables, arguments.out / "kaggle-2025" / "datasets")
    write_offline_database(tables, arguments.out / "anime-offline-database.jsonl")


if __name__ == "__main__":
    main()
