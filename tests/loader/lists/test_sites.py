"""The sites' APIs, against a local server that plays back prepared answers."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from cypher.errors import AnigraphError
from cypher.reporter import SILENT
from loader.lists import sites


@pytest.fixture
def site(monkeypatch):
    state = SimpleNamespace(answers=[], requests=[], waits=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            state.requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=json.loads(sent or "{}")))
            status, body, *headers = state.answers.pop(0)
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}"
        settings = {"ANILIST_URL": state.url, "MAL_URL": state.url, "MAL_CLIENT_ID": "secret", "ANILIST_TOKEN": ""}
        for name, value in settings.items():
            monkeypatch.setenv(f"ANIGRAPH_{name}", value)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(sites, "time", SimpleNamespace(sleep=state.waits.append))
        yield state
        server.shutdown()


def chunk(ids, has_next=False):
    entries = [{"mediaId": id, "status": "CURRENT", "score": 5, "media": {"idMal": id // 2 or None}} for id in ids]
    return 200, {"data": {"MediaListCollection": {"hasNextChunk": has_next, "lists": [{"entries": entries}]}}}


def page(ids, following=None):
    data = [{"node": {"id": id, "title": "A"}, "list_status": {"status": "plan_to_watch", "score": 0}} for id in ids]
    return 200, {"data": data, "paging": {"next": following} if following else {}}


def test_anilist_is_read_in_chunks_through_a_rate_limit(site):
    site.answers = [chunk([1, 4], has_next=True), (429, {}, ("Retry-After", "17")), chunk([4, 6])]
    entries = sites.fetch_anilist('a"b', SILENT).entries
    assert [(each.anilist_id, each.anime_id, each.score) for each in entries] == [
        (1, None, 0.5),
        (4, 2, 0.5),
        (6, 3, 0.5),
    ]
    assert [each.body["variables"] for each in site.requests] == [{"userName": 'a"b', "chunk": n} for n in (1, 2, 2)]
    assert "score(format: POINT_100)" in site.requests[0].body["query"]
    assert site.waits == [17]


def test_mal_is_read_in_pages_through_a_passing_fault(site):
    site.answers = [page([1], f"{site.url}/more"), (503, b""), page([2])]
    entries = sites.fetch_mal("kumo", SILENT).entries
    assert [(each.anime_id, each.score, each.status) for each in entries] == [
        (1, None, "planned"),
        (2, None, "planned"),
    ]
    first = "/v2/users/kumo/animelist?fields=list_status&limit=1000&nsfw=true"
    assert [each.path for each in site.requests] == [first, "/more", "/more"]
    assert {each.headers["X-MAL-CLIENT-ID"] for each in site.requests} == {"secret"}


@pytest.mark.parametrize(
    ("fetch", "answers", "cause"),
    [
        (sites.fetch_anilist, [(404, {})], "no public list"),
        (sites.fetch_anilist, [chunk([2], has_next=True), (403, b"<html>")], "Export the list"),
        (sites.fetch_anilist, [(200, {"errors": [{"message": "Too complex"}]})], "Too complex"),
        (sites.fetch_anilist, [(200, b"<html>")], "not in JSON"),
        (sites.fetch_anilist, [(429, {}, ("Retry-After", "86400"))], "wait of 86400 s"),
        (sites.fetch_mal, [(500, {})] * 4, "500 Internal Server Error, 4 times"),
        (sites.fetch_mal, [(401, {})], "refused the client id"),
        (sites.fetch_mal, [(403, {})], "private"),
        (sites.fetch_mal, [page([])], "no anime entries"),
    ],
)
def test_a_refusal_names_its_cause(site, fetch, answers, cause):
    site.answers = list(answers)
    with pytest.raises(AnigraphError, match=cause):
        fetch("kumo", SILENT)


def test_the_client_id_is_needed_and_goes_to_no_other_host(site, monkeypatch):
    site.answers = [page([1], site.url.replace("127.0.0.1", "localhost") + "/more")]
    with pytest.raises(AnigraphError, match="another host"):
        sites.fetch_mal("kumo", SILENT)
    monkeypatch.delenv("ANIGRAPH_MAL_CLIENT_ID")
    with pytest.raises(AnigraphError, match="ANIGRAPH_MAL_CLIENT_ID"):
        sites.fetch_mal("kumo", SILENT)
    assert len(site.requests) == 1


def test_the_command_stores_a_fetched_list(site, cli, graph):
    catalogue = {"site": "mal", "format": 1, "starter": False, "complete": True, "revision": 1}
    graph.run("CREATE (c:Catalogue), (:Anime {id: 2}) SET c = $facts", {"facts": catalogue}, write=True)
    site.answers = [chunk([1, 4])]
    assert [row["anilist_id"] for row in cli("import-list", "--anilist", "kumo", "--format", "json").json] == [1]
    assert graph.read("queries/lists") == [{"name": "kumo", "matched": 1, "unmatched": 1}]
