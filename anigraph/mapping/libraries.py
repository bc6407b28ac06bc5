"""The page's JavaScript libraries: pinned npm packages, downloaded once into the shared cache."""

import hashlib
import io
import os
import tarfile
from dataclasses import dataclass

import httpx
from packageurl.contrib.purl2url import get_download_url

from cypher.cache import cache_folder
from cypher.errors import AnigraphError
from cypher.reporter import Reporter


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    script: str
    sha256: str


LIBRARIES = (
    Library(
        "graphology",
        "0.26.0",
        "graphology.umd.min.js",
        "3c0cc63556e32b9d00ea953dce29790a5e49fc448f19247e25540156caef6b98",
    ),
    Library("sigma", "3.0.3", "sigma.min.js", "ff467677a066c06ef81a2b66cde421a26cd629ef5321e4c08742b69c8d32a9bb"),
)


def script_of(library: Library, reporter: Reporter) -> str:
    """The library's code, under its licence."""
    with tarfile.open(fileobj=io.BytesIO(_package(library, reporter))) as package:
        licence, script = (
            (package.extractfile(f"package/{name}") or io.BytesIO()).read().decode()
            for name in ("LICENSE.txt", f"dist/{library.script}")
        )
    return f"/* {library.name} {library.version}\n{licence}*/\n{script}\n"


def _package(library: Library, reporter: Reporter) -> bytes:
    path = cache_folder() / "npm" / f"{library.name}-{library.version}.tgz"
    if path.is_file() and hashlib.sha256(data := path.read_bytes()).hexdigest() == library.sha256:
        return data
    mirror = os.environ.get("ANIGRAPH_NPM_URL", "").rstrip("/")
    url = (
        f"{mirror}/{library.name}/-/{path.name}"
        if mirror
        else get_download_url(f"pkg:npm/{library.name}@{library.version}")
    )
    try:
        with reporter.task(f"Downloading {library.name}, once"):
            data = httpx.get(url, follow_redirects=True, timeout=30).raise_for_status().content
        cause = "" if hashlib.sha256(data).hexdigest() == library.sha256 else "its checksum is wrong"
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
    if cause:
        raise AnigraphError(
            f"Could not download {path.name}: {cause}. Check the connection, or name an npm mirror in "
            "ANIGRAPH_NPM_URL. PNG, SVG and GraphML need no download."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return data
