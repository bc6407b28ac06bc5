"""Downloads the two public data sets that `fetch` loads. What is already in the cache needs no network."""

import os
import sys
import zipfile
from contextlib import redirect_stdout
from pathlib import Path

import httpx

from cypher.errors import AnigraphError
from cypher.reporter import Reporter

KAGGLE_SET = "neelagiriaditya/anime-dataset-jan-1917-to-oct-2025"
OFFLINE_DATABASE_URL = (
    "https://github.com/cedya77/anime-offline-database/releases/download/latest/anime-offline-database.jsonl"
)
TERMS = f"""\
Titles, crew and 124 million list entries: kaggle.com/datasets/{KAGGLE_SET}
  Licence: CC BY-NC-SA 4.0 (no commercial use). Size: about 5 GB unpacked.
Names, relations and other sites' ids: anime-offline-database, by manami-project and cedya77
  Licence: ODbL 1.0 and DbCL 1.0. Size: about 60 MB."""


def kaggle_set(cache: Path, reporter: Reporter, *, refresh: bool = False) -> Path:
    """The folder of the 2025 Kaggle set. kagglehub keeps it, shows progress and resumes a broken download."""
    pointer = cache / "kaggle-2025.path"
    folder = Path(pointer.read_text(encoding="utf-8")) if pointer.is_file() else None
    if refresh or folder is None or not any(folder.rglob("details.csv")):
        folder = _download_from_kaggle(again=refresh or folder is not None)
        pointer.write_text(str(folder), encoding="utf-8")
    reporter.notice(f"The Kaggle set is in {folder} ({_size(folder)}).")
    return folder


def _download_from_kaggle(again: bool) -> Path:
    with redirect_stdout(sys.stderr):  # Its log binds to standard output on import.
        import kagglehub
        from kagglehub import exceptions

    try:
        return Path(kagglehub.dataset_download(KAGGLE_SET, force_download=again))
    except (OSError, ValueError, zipfile.BadZipFile, exceptions.DataCorruptionError, exceptions.BackendError) as error:
        raise AnigraphError(
            f"The Kaggle set could not be downloaded: {error}\nRun `anigraph fetch` again, or download "
            f"https://www.kaggle.com/datasets/{KAGGLE_SET} yourself and give the zip to `anigraph load`."
        ) from error


def offline_database(cache: Path, reporter: Reporter, *, refresh: bool = False) -> Path:
    """The file of anime-offline-database, which appears whole or not at all."""
    path = cache / "anime-offline-database.jsonl"
    if refresh or not path.is_file():
        url = os.environ.get("ANIGRAPH_OFFLINE_DATABASE_URL") or OFFLINE_DATABASE_URL
        partial = path.with_suffix(".partial")
        try:
            with httpx.stream("GET", url, follow_redirects=True, timeout=30) as response, partial.open("wb") as stream:
                size = int(response.raise_for_status().headers.get("Content-Length", 0)) or None
                with reporter.task("Downloading anime-offline-database", size) as advance:
                    for chunk in response.iter_bytes():
                        advance(stream.write(chunk))
            partial.replace(path)
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            raise AnigraphError(
                f"anime-offline-database could not be downloaded: {error}\n"
                "Run `anigraph fetch` again, or set ANIGRAPH_OFFLINE_DATABASE_URL to a mirror of its JSON Lines file."
            ) from error
        finally:
            partial.unlink(missing_ok=True)
    reporter.notice(f"anime-offline-database is in {path} ({_size(path)}).")
    return path


def _size(path: Path) -> str:
    files = path.rglob("*") if path.is_dir() else [path]
    return f"{sum(file.stat().st_size for file in files) / 1e6:,.1f} MB"
