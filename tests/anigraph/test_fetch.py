"""`fetch` through kagglehub itself, against a local server that stands in for both sources."""

import io
import json
import os
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from loader.starter import write_tables

# kagglehub has no setting for its address, so the program is started with the table of addresses changed.
PROGRAM = """
import os, pathlib
from kagglesdk import kaggle_env
kaggle_env._env_to_endpoint[kaggle_env.KaggleEnv.PROD] = os.environ["STAND_IN"]
from anigraph.commands import fetch
fetch.cache_folder = lambda: pathlib.Path(os.environ["KAGGLEHUB_CACHE"])
from anigraph.cli import main
main()
"""


class Sources(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        name = self.path.rpartition("/")[2]
        self.server.requests.append(name)
        body = self.server.bodies[name]
        self.send_response(200)
        self.send_header("Content-Type", "application/json" if name == "GetDataset" else "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if name == self.server.breaking else body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def sources(tmp_path):
    write_tables(tmp_path / "tables")
    script = Path(__file__).parents[2] / "benchmarks" / "stand_in.py"
    subprocess.run([sys.executable, script, tmp_path, "--tables", tmp_path / "tables"], check=True)
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as packing:
        for path in (tmp_path / "kaggle-2025" / "datasets").iterdir():
            packing.write(path, f"datasets/{path.name}")
    with ThreadingHTTPServer(("127.0.0.1", 0), Sources) as server:
        server.requests, server.breaking = [], None
        server.bodies = {
            "GetDataset": json.dumps({"currentVersionNumber": 1}).encode(),
            "DownloadDataset": archive.getvalue(),
            "offline.jsonl": (tmp_path / "anime-offline-database.jsonl").read_bytes(),
        }
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_fetch_survives_broken_downloads_and_downloads_nothing_twice(sources, cli, graph, tmp_path):
    address = f"http://127.0.0.1:{sources.server_port}"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("KAGGLE")} | {
        "STAND_IN": address,
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
        "ANIGRAPH_OFFLINE_DATABASE_URL": f"{address}/offline.jsonl",
        "ANIGRAPH_URI": graph.uri,
        "ANIGRAPH_PASSWORD": cli.server.home.password.read_text(),
        "KAGGLEHUB_CACHE": str(tmp_path / "cache"),
        "KAGGLE_CONFIG_DIR": str(tmp_path / "no-account"),
    }

    def fetch():
        command = [sys.executable, "-c", PROGRAM, "fetch", "--users", "50"]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")

    for sources.breaking in ("offline.jsonl", "DownloadDataset"):
        broken = fetch()
        assert (broken.returncode, "Traceback" in broken.stderr) == (1, False)
        assert "could not be downloaded" in broken.stderr
    sources.breaking = None
    done = fetch()
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    assert all(words in done.stderr for words in ("CC BY-NC-SA 4.0", "ODbL", "sample of 50 users"))
    [facts] = graph.run(
        """MATCH (a:Anime {id: 16498})
        RETURN a.names CONTAINS '|attackontitan|' AS named, EXISTS { (a)-[:RELATED_TO]-() } AS related,
               COUNT { (:User) } AS users, EXISTS { (:Build {complete: true}) } AS built""",
        {},
        write=False,
    )
    assert facts == {"named": True, "related": True, "users": 50, "built": True}
    sources.requests.clear()
    assert (fetch().returncode, sources.requests) == (0, [])
