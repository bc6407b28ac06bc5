"""A list that someone typed or saved from a spreadsheet: a title or an id, a score and a status."""

import re
from collections.abc import Mapping, Sequence

from cypher.errors import BadInput
from loader.files import InputFile
from loader.lists.entries import ID_KINDS, Entry, Listing, mal_status, parse_entry, refuse_too_many, worded_status
from loader.lists.scales import apparent_scale, rescale
from loader.tabular import open_table

# For each field, patterns for its column's key. An earlier pattern hides a later one.
_HEADINGS = {
    "anime_id": [r"(mal|myanimelist)(_anime)?_?id|id_?mal|series_animedb_id|mal", r"anime_?id", "id"],
    "anilist_id": [r"anilist_?id"],
    "anidb_id": [r"anidb_?id|aid"],
    "kitsu_id": [r"kitsu_?id"],
    "title": [
        r"((anime|series|show)_?)?title",
        r"((anime|series|show)_?)?name",
        r"anime|series|show",
        r"(title_)?(english|romaji)(_title)?",
    ],
    "score": [
        r"(my|your|user|personal)_?(score|rating)(_.+)?",
        r"(score|rating|stars|grade|vote)(_?(out_of_|of_|[01]_)?\d+|_stars)?",
    ],
    "status": [r"(my|your|user|list|watch|watching)_?status", r"status|state"],
}
_MAL_CODED_COLUMNS = ("my_status", "watching_status")
_CATALOGUE_COLUMNS = {"synopsis", "members", "scored_by", "popularity"}
_ID_IN_TITLE = re.compile(r"(?:id:\s*|(?:https?://)?(?:www\.)?myanimelist\.net/anime/)([0-9]{1,9})(?:[/?]\S*)?", re.I)
_FRACTION = re.compile(r"([^/]+?)\s*(?:(?:/|out of)\s*([1-9][0-9]{0,2})|(%)|(stars?))", re.I)
_STARS = re.compile("([★⭐]+)(½?)(☆*)")
_SCALE_REMEDY = "Put the scale in the column's name, such as 'Score out of 10'."


def read_table(file: InputFile) -> Listing:
    source = str(file)
    table = open_table(file, _is_header)
    if table is None:
        raise BadInput(
            f"{source} is not a list export, nor a table with a header row such as 'title,score,status'. "
            "A column named title or anime_id is needed."
        )
    columns = _chosen_columns(source, table.columns)
    frame = table.frame([*columns.values(), "user_id"], short_rows=True)
    if "user_id" in frame and frame["user_id"].nunique() > 1:
        raise BadInput(f"{source} holds the votes of several users. Use `recommend --votes`, or `load`.")
    refuse_too_many(source, len(frame))
    cells = {name: frame[column].tolist() for name, column in columns.items()}
    if columns.get("anime_id") == "id" and "title" in cells and _are_row_numbers(cells["anime_id"]):
        del cells["anime_id"], columns["anime_id"]
    rows = {row: dict(zip(cells, each, strict=True)) for row, *each in zip(frame.index, *cells.values(), strict=True)}
    ignored = [name for name in table.columns if name and name not in columns.values()]
    notices = [f"Columns not read: {', '.join(ignored)}."] if ignored else []
    return Listing(source, "table", _entries(source, rows, columns), typed=True, notices=notices)


def _matching(field: str, columns: Sequence[str]) -> list[str]:
    found = ([name for name in columns if re.fullmatch(pattern, name)] for pattern in _HEADINGS[field])
    return next(filter(None, found), [])


def _is_header(columns: list[str]) -> bool:
    fields = [field for field in _HEADINGS if _matching(field, columns)]
    return any(field in ("title", *ID_KINDS) for field in fields)


def _chosen_columns(source: str, columns: list[str]) -> dict[str, str]:
    if (
        any(name.startswith(("manga", "chapters", "my_read_chapters")) for name in columns)
        and "episodes" not in columns
    ):
        raise BadInput(f"{source} has columns for manga. Give a list of anime instead.")
    chosen = {}
    for field in _HEADINGS:
        found = _matching(field, columns)
        if len(set(found)) > 1 and field != "title":
            raise BadInput(f"{source}: both '{found[0]}' and '{found[1]}' could be the {field}. Rename one of them.")
        if found:
            chosen[field] = found[0]
    if _CATALOGUE_COLUMNS & set(columns) and chosen.get("score", "score") == "score" and "status" not in chosen:
        raise BadInput(f"{source} is a catalogue of titles, not one person's list. `anigraph load` reads those.")
    return chosen


def _are_row_numbers(texts: list[str]) -> bool:
    return len(texts) > 1 and set(texts) == {str(number) for number in range(1, len(texts) + 1)}


def _entries(source: str, rows: Mapping[int, dict[str, str]], columns: Mapping[str, str]) -> list[Entry]:
    statuses = mal_status if columns.get("status") in _MAL_CODED_COLUMNS else worded_status
    entries, unscaled = [], []
    for number, row in rows.items():
        if not any(row.values()) or all(_matching(name, [text.casefold()]) for name, text in row.items()):
            continue  # A note in another column, or the header again.
        title, (score, scale) = row.get("title", ""), _score_and_scale(row.get("score", ""))
        ids = {kind: row.get(kind) for kind in ID_KINDS}
        if by_id := _ID_IN_TITLE.fullmatch(title):
            title, ids["anime_id"] = "", ids["anime_id"] or by_id[1]
        entry = parse_entry(
            source, f"row {number}", title=title, score=score, status=row.get("status"), statuses=statuses, **ids
        )
        entries.append(entry)
        if scale:
            rescale(source, [entry], scale)
        else:
            unscaled.append(entry)
    scale = _scale_in_heading(columns.get("score", "")) or apparent_scale(source, unscaled, _SCALE_REMEDY)
    rescale(source, unscaled, scale)
    return entries


def _score_and_scale(text: str) -> tuple[str, int | None]:
    """
    >>> _score_and_scale("4/5"), _score_and_scale("80%"), _score_and_scale("★★★½"), _score_and_scale("7")
    (('4', 5), ('80', 100), ('3.5', 5), ('7', None))
    """
    if stars := _STARS.fullmatch(text.replace("\N{VARIATION SELECTOR-16}", "")):
        return str(len(stars[1]) + 0.5 * len(stars[2])), max(len(stars[0]), 5)
    if len(text) < 20 and (found := _FRACTION.fullmatch(text)):
        return found[1], int(found[2]) if found[2] else 100 if found[3] else 5
    return text, None


def _scale_in_heading(column: str) -> int | None:
    if found := re.search(r"(?<!\d)(5|10|20|100)(_stars)?$", column):
        return int(found[1])
    return 5 if "stars" in column else None
