"""Lists in JSON, from AniList, MyAnimeList and Anime-Planet: their downloads, and their APIs' answers."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from cypher.errors import BadInput
from loader.cells import vocabulary
from loader.lists.entries import Entry, Listing, mal_status, manga_refusal, parse_entry, refuse_too_many
from loader.lists.scales import apparent_scale, rescale

_MAL_PAGE = 300
_ANILIST_CODES = {"0": "watching", "1": "planned", "2": "completed", "3": "dropped", "4": "on_hold", "5": "completed"}
_anilist_coded_status = vocabulary(*dict.fromkeys(_ANILIST_CODES.values()), also=_ANILIST_CODES)
# What AniList stores, out of 100, for each star and each smiley.
_ANILIST_STEPS = {"POINT_5": {1: 10, 2: 30, 3: 50, 4: 70, 5: 90}, "POINT_3": {1: 35, 2: 60, 3: 85}}
_ANILIST_SCALES = {"POINT_100": 100, "POINT_10": 10, "POINT_10_DECIMAL": 10}


def read_json(source: str, text: str) -> Listing:
    try:
        document = json.loads(text, strict=False)
    except RecursionError:
        raise BadInput(f"{source} is nested too deeply to be a list.") from None
    except ValueError as error:
        raise BadInput(f"{source} is cut short or damaged as JSON: {error}. Export it again.") from error
    return read_document(source, document)


def read_document(source: str, document: Any) -> Listing:
    match document:
        case {"data": {"MediaListCollection": {"lists": list()}} as data}:
            return _anilist_collection(source, data)
        case {"MediaListCollection": {"lists": list()}}:
            return _anilist_collection(source, document)
        case {"user": dict(), "lists": list(records)}:
            return _anilist_download(source, records)
        case (
            {"export": {"type": "manga"}}
            | [{"manga_id": _}, *_]
            | {"data": [{"list_status": {"num_chapters_read": _}}, *_]}
        ):
            raise manga_refusal(source)
        case {"export": dict(), "entries": list(records)}:
            return _anime_planet(source, records)
        case {"data": list(records), "paging": dict(paging)}:
            return _mal_api(source, records, is_partial=bool(paging.get("next")))
        case [] | [{"anime_id": _, "status": _}, *_]:
            return _mal_page(source, document)
    raise BadInput(f"{source} is JSON, but not a list from AniList, MyAnimeList or Anime-Planet.")


def _entries(source: str, records: list[Any], fields: Callable[[Any], dict[str, Any] | None]) -> list[Entry]:
    """Parse each record, less those for which `fields` gives nothing."""
    entries = []
    for number, record in enumerate(records, start=1):
        try:
            values = fields(record)
        except (AttributeError, KeyError, TypeError) as error:
            lack = f"has no {error}" if isinstance(error, KeyError) else "is not shaped as the site writes it"
            raise BadInput(f"{source}, entry {number} {lack}.") from error
        if values:
            entries.append(parse_entry(source, f"entry {number}", **values))
            refuse_too_many(source, len(entries))
    return entries


def _anilist_collection(source: str, data: dict[str, Any]) -> Listing:
    def fields(record: Any) -> dict[str, Any]:
        media = record.get("media") or {}
        if media.get("type") == "MANGA" or media.get("format") in ("MANGA", "NOVEL", "ONE_SHOT"):
            raise manga_refusal(source)
        names = media.get("title") or {}
        ids = {"anime_id": media.get("idMal"), "anilist_id": record.get("mediaId") or media.get("id")}
        title = names.get("romaji") or names.get("english") or names.get("userPreferred")
        return {"title": title, "score": record.get("score"), "status": record["status"], **ids}

    collection = data["MediaListCollection"]
    stated = _entries(source, list(_anilist_records(source, collection["lists"])), fields)
    # A custom list repeats an entry, or is the only one to show it.
    entries = list({(entry.anilist_id, entry.anime_id, entry.title): entry for entry in stated}.values())
    rescale(source, entries, _anilist_scale(source, entries, _score_format(data)))
    notices = ["This is one chunk of a longer list."] if collection.get("hasNextChunk") else []
    return Listing(source, "AniList collection", entries, notices=notices)


def _anilist_records(source: str, lists: list[Any]) -> Iterable[Any]:
    for each in lists:
        match each:
            case {"name": "Reading" | "Rereading"} if not each.get("isCustomList"):
                raise manga_refusal(source)
            case {"entries": list(records)}:
                yield from records
            case _:
                raise BadInput(f"{source} has a list without its entries.")


def _score_format(data: dict[str, Any]) -> str:
    match data:
        case {"User": {"mediaListOptions": {"scoreFormat": str(name)}}}:
            return name
        case {"MediaListCollection": {"user": {"mediaListOptions": {"scoreFormat": str(name)}}}}:
            return name
    return ""


def _anilist_scale(source: str, entries: list[Entry], score_format: str) -> int:
    """The scale of the scores, once stars and smileys are points. A query can override the user's format."""
    scored = [entry for entry in entries if entry.score]
    steps: dict[Any, int] = _ANILIST_STEPS.get(score_format, {})
    if steps and all(entry.score in steps for entry in scored):
        for entry in scored:
            entry.score = steps[entry.score]
        return 100
    if score_format in _ANILIST_SCALES:
        return max(_ANILIST_SCALES[score_format], apparent_scale(source, entries))
    return apparent_scale(source, entries, "Export it with mediaListOptions.scoreFormat, or use --anilist.")


def _anilist_download(source: str, records: list[Any]) -> Listing:
    def fields(record: Any) -> dict[str, Any] | None:
        values = {"anilist_id": record["series_id"], "score": record["score"], "status": record["status"]}
        return {"title": None, "statuses": _anilist_coded_status, **values} if record["series_type"] == 0 else None

    entries = _entries(source, records, fields)
    if records and not entries:
        raise manga_refusal(source)
    rescale(source, entries, 100)
    return Listing(source, "AniList account download", entries)


def _anime_planet(source: str, records: list[Any]) -> Listing:
    entries = _entries(
        source, records, lambda each: {"title": each["name"], "score": each.get("rating"), "status": each["status"]}
    )
    rescale(source, entries, 5)
    return Listing(source, "Anime-Planet export", entries)


def _mal_page(source: str, records: list[Any]) -> Listing:
    def fields(record: Any) -> dict[str, Any]:
        values = {"anime_id": record["anime_id"], "score": record.get("score"), "status": record["status"]}
        return {"title": record.get("anime_title"), "statuses": mal_status, **values}

    entries = _entries(source, records, fields)
    rescale(source, entries, 10)
    notice = f"MyAnimeList gives {_MAL_PAGE} entries a page, so this may be part of the list. Its XML export is whole."
    return Listing(source, "MyAnimeList load.json", entries, notices=[notice] if len(entries) == _MAL_PAGE else [])


def _mal_api(source: str, records: list[Any], is_partial: bool) -> Listing:
    def fields(record: Any) -> dict[str, Any]:
        node, mine = record["node"], record["list_status"]
        return {
            "anime_id": node["id"],
            "title": node.get("title"),
            "score": mine.get("score"),
            "status": mine.get("status"),
        }

    entries = _entries(source, records, fields)
    rescale(source, entries, 10)
    return Listing(
        source, "MyAnimeList API", entries, notices=["This is one page of a longer list."] if is_partial else []
    )
