"""Fetches a list from AniList's or MyAnimeList's API."""

import json
import os
import re
import time
from typing import Any

import httpx

from cypher.errors import AnigraphError, BadInput
from cypher.reporter import Reporter
from loader.files import MEGABYTE
from loader.lists.entries import Listing, refuse_too_many
from loader.lists.json_exports import read_document

_ANILIST_URL = "https://graphql.anilist.co"
_MAL_URL = "https://api.myanimelist.net"
_ANILIST_QUERY = """
query ($userName: String, $chunk: Int) {
  MediaListCollection(userName: $userName, type: ANIME, chunk: $chunk, perChunk: 500) {
    hasNextChunk
    lists { entries { mediaId status score(format: POINT_100) media { idMal title { romaji } } } }
  }
}"""
_MOST_PAGES = 100
_TRIES = 4
_USUAL_WAIT_SECONDS = 60
_LONGEST_WAIT_SECONDS = 300
_LARGEST_ANSWER = 16 * MEGABYTE
_USE_A_FILE = "Export the list from the site, and import that file."


class SiteFailed(AnigraphError):
    """A site did not give the whole list."""


def fetch_anilist(name: str, reporter: Reporter) -> Listing:
    source, url = f"AniList's list of {name}", os.environ.get("ANIGRAPH_ANILIST_URL") or _ANILIST_URL
    token = _secret("ANIGRAPH_ANILIST_TOKEN")
    refusals = {
        401: "AniList refused the token in ANIGRAPH_ANILIST_TOKEN.",
        403: f"AniList's API is refusing requests (403), which can last for days. {_USE_A_FILE}",
        404: f"AniList has no public list of '{name}'. For a private one, put its token in ANIGRAPH_ANILIST_TOKEN.",
    }
    lists: list[Any] = []
    with _Site("AniList", {"Authorization": f"Bearer {token}"} if token else {}, refusals, reporter) as site:
        for chunk in range(1, _MOST_PAGES + 1):
            answer = site.ask("POST", url, {"query": _ANILIST_QUERY, "variables": {"userName": name, "chunk": chunk}})
            match answer:
                case {"data": {"MediaListCollection": {"lists": list(more)} as page}} if not answer.get("errors"):
                    lists += more
                case _:
                    raise site.unexpected(answer)
            if not page.get("hasNextChunk"):
                user = {"mediaListOptions": {"scoreFormat": "POINT_100"}}
                return read_document(source, {"MediaListCollection": {"lists": lists, "user": user}})
    raise SiteFailed(f"{source} did not end after {_MOST_PAGES} pages.")


def fetch_mal(name: str, reporter: Reporter) -> Listing:
    source, base = f"MyAnimeList's list of {name}", os.environ.get("ANIGRAPH_MAL_URL") or _MAL_URL
    if not re.fullmatch(r"[\w-]+", name, re.ASCII):
        raise BadInput(f"'{name}' is not a MyAnimeList user name, which has only letters, digits, _ and -.")
    if not (client_id := _secret("ANIGRAPH_MAL_CLIENT_ID")):
        raise BadInput(
            "MyAnimeList's API needs a client id of your own. Make one at https://myanimelist.net/apiconfig and put it "
            f"in ANIGRAPH_MAL_CLIENT_ID. Or: {_USE_A_FILE}"
        )
    refusals = dict.fromkeys([400, 401], "MyAnimeList refused the client id in ANIGRAPH_MAL_CLIENT_ID.") | {
        403: f"MyAnimeList refused (403): the list of '{name}' is private, or requests came too fast. {_USE_A_FILE}",
        404: f"MyAnimeList has no user '{name}'.",
    }
    origin = "/".join(base.split("/")[:3]) + "/"
    url = f"{base.rstrip('/')}/v2/users/{name}/animelist?fields=list_status&limit=1000&nsfw=true"
    records: list[Any] = []
    with _Site("MyAnimeList", {"X-MAL-CLIENT-ID": client_id}, refusals, reporter) as site:
        for _ in range(_MOST_PAGES):
            match answer := site.ask("GET", url):
                case {"data": list(more), "paging": {"next": str(url)}}:
                    records += more
                case {"data": list(more)}:
                    return read_document(source, {"data": records + more, "paging": {}})
                case _:
                    raise site.unexpected(answer)
            refuse_too_many(source, len(records))
            if not url.startswith(origin):
                raise SiteFailed("MyAnimeList's next page is on another host, which must not see the client id.")
    raise SiteFailed(f"{source} did not end after {_MOST_PAGES} pages.")


def _secret(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise BadInput(f"{variable} holds characters that no token has.")
    return value


class _Site(httpx.Client):
    """Waits out a rate limit, tries again after a passing fault, and words each refusal."""

    def __init__(self, name: str, headers: dict[str, str], refusals: dict[int, str], reporter: Reporter) -> None:
        super().__init__(headers={"Accept": "application/json", "User-Agent": "anigraph", **headers}, timeout=30)
        self._name, self._refusals, self._reporter = name, refusals, reporter

    def ask(self, method: str, url: str, body: Any = None) -> Any:
        for attempt in range(1, _TRIES + 1):
            wait = 2.0 ** (attempt - 2)
            try:
                with self.stream(method, url, json=body) as response:
                    if response.status_code != 429 and not response.is_server_error:
                        return self._document(response)
                    fault = f"answered {response.status_code} {response.reason_phrase}"
                    wait = _asked_wait(response, otherwise=_USUAL_WAIT_SECONDS if response.status_code == 429 else wait)
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                fault = f"cannot be reached ({error})"
            if wait > _LONGEST_WAIT_SECONDS:
                raise SiteFailed(f"{self._name} {fault}, and asks for a wait of {wait:.0f} s. {_USE_A_FILE}")
            if attempt < _TRIES:
                self._reporter.notice(f"{self._name} {fault}. Trying again in {wait:g} s.")
                time.sleep(wait)
        raise SiteFailed(f"{self._name} {fault}, {_TRIES} times. Try later. Or: {_USE_A_FILE}")

    def unexpected(self, answer: Any) -> SiteFailed:
        match answer:
            case {"errors": [{"status": int(status)}, *_]} if status in self._refusals:
                return SiteFailed(self._refusals[status])
            case {"errors": [{"message": str(message)}, *_]}:
                return SiteFailed(f"{self._name} answered with an error: {message[:200]!r}.")
        return SiteFailed(f"{self._name} answered with something that is not a list. {_USE_A_FILE}")

    def _document(self, response: httpx.Response) -> Any:
        if response.status_code in self._refusals:
            raise SiteFailed(self._refusals[response.status_code])
        data = bytearray()
        for block in response.iter_bytes():
            data += block
            if len(data) > _LARGEST_ANSWER:
                raise SiteFailed(f"{self._name} sent over {_LARGEST_ANSWER // MEGABYTE} MB for one page.")
        try:
            return json.loads(data)
        except (ValueError, RecursionError):
            raise SiteFailed(f"{self._name} answered {response.status_code}, but not in JSON. {_USE_A_FILE}") from None


def _asked_wait(response: httpx.Response, otherwise: float) -> float:
    asked = response.headers.get("Retry-After", "")
    return float(asked) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", asked) else otherwise
