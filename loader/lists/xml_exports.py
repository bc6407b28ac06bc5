"""Lists in XML: MyAnimeList's export, which Kitsu and converters write too, and AniDB's mylist."""

import re

from lxml import etree

from cypher.errors import BadInput
from loader.lists.entries import Entry, Listing, mal_status, manga_refusal, parse_entry, refuse_too_many
from loader.lists.scales import apparent_scale, rescale

# Real exports hold bare ampersands and control characters. Those are mended, and then the parse is strict.
_AMPERSAND = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos|#(?:9|10|13|0*[3-9]\d|\d{3,4}));)(#?\w{1,10};)?")
_SECTIONS = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))|<!--.*?(?:-->|\Z)", re.DOTALL)
_CONTROL_BYTES = bytes(byte for byte in range(32) if byte not in b"\t\n\r")
_DECLARATION = re.compile(rb"\A\s*<\?xml[^>]*>")
_MAL_FIELDS = ("series_animedb_id", "series_title", "my_score", "my_status")


def read_xml(source: str, text: str) -> Listing:
    root = _parsed(source, text)
    if root.tag == "myanimelist":
        return _myanimelist(source, root)
    if root.tag == "MyList":
        return _anidb(source, root)
    raise BadInput(f"{source} is XML, but not a list from MyAnimeList, Kitsu, AniList or AniDB.")


def _parsed(source: str, text: str) -> etree._Element:
    if re.match(r"\s*<(!doctype )?html", text, re.IGNORECASE):
        raise BadInput(f"{source} is a web page. Use the site's export, which gives XML or JSON.")
    data = _DECLARATION.sub(b"", text.encode().translate(None, _CONTROL_BYTES))
    first_element = re.search(rb"<\w", data)
    if b"<!DOCTYPE" in data[: first_element.start() if first_element else None]:
        raise BadInput(f"{source} declares a document type or entities, which no list export does.")
    try:
        return etree.fromstring(_mended(data), etree.XMLParser(resolve_entities=False, remove_blank_text=True))
    except etree.XMLSyntaxError as error:
        raise BadInput(f"{source} is cut short or damaged as XML: {error.msg}. Export it again.") from error


def _mended(data: bytes) -> bytes:
    # Splitting gives markup, then a CDATA section or None for a comment, and so on.
    parts = _SECTIONS.split(data)
    parts[::2] = [_AMPERSAND.sub(_escaped, part) if b"&" in part else part for part in parts[::2]]
    return b"".join(filter(None, parts))


def _escaped(reference: re.Match[bytes]) -> bytes:
    import html

    return html.escape(html.unescape(reference[0].decode())).encode().translate(None, _CONTROL_BYTES)


def _myanimelist(source: str, root: etree._Element) -> Listing:
    if root.findtext("myinfo/user_export_type", "").strip() == "2" or root.find("manga") is not None:
        raise manga_refusal(source)
    elements = root.findall("anime")
    refuse_too_many(source, len(elements))
    entries = []
    for number, element in enumerate(elements, start=1):
        fields = {child.tag: child.text for child in element.iterchildren(*_MAL_FIELDS)}
        anime_id, title, score, status = map(fields.get, _MAL_FIELDS)
        where = f"entry {number}"
        entries.append(
            parse_entry(source, where, anime_id=anime_id, title=title, score=score, status=status, statuses=mal_status)
        )
    rescale(source, entries, apparent_scale(source, entries))
    return Listing(source, "MyAnimeList XML", entries)


def _anidb(source: str, root: etree._Element) -> Listing:
    elements = root.findall("Anime")
    refuse_too_many(source, len(elements))
    entries = [_anidb_entry(source, f"entry {number}", anime) for number, anime in enumerate(elements, start=1)]
    rescale(source, entries, 10)
    return Listing(source, "AniDB mylist", entries)


def _anidb_entry(source: str, where: str, anime: etree._Element) -> Entry:
    """AniDB keeps no status, so the watched episodes give one. A temporary vote counts until there is a final one."""
    counts = (anime.get(name, "") for name in ("MyWatchedEps", "Eps"))
    watched, episodes = (int(count) if re.fullmatch("[0-9]{1,9}", count) else 0 for count in counts)
    status = "completed" if watched >= episodes > 0 else "watching" if watched else "planned"
    votes = [vote for name in ("MyVote", "MyTmpVote") if (vote := anime.get(name, "")) not in ("", "0", "NaN")]
    score = votes[0] if votes else None
    return parse_entry(source, where, anidb_id=anime.get("Id"), title=anime.get("Name"), score=score, status=status)
