"""The jars of Neo4j, Graph Data Science and Browser, as `jars.tsv` pins them."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cypher.cache import cache_folder

_MANIFEST = Path(__file__).with_name("jars.tsv")


@dataclass(frozen=True)
class Jar:
    path: Path
    address: str
    """Its place in a Maven repository."""
    size: int
    sha256: str

    def is_present(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size == self.size

    def is_intact(self) -> bool:
        return self.is_present() and hashlib.sha256(self.path.read_bytes()).hexdigest() == self.sha256


def distribution_folder() -> Path:
    """Named after the manifest, so that releases which pin other jars never mix theirs."""
    return cache_folder() / f"neo4j-{_manifest_digest()}"


def pinned_jars() -> list[Jar]:
    root = distribution_folder()
    jars = []
    for line in _MANIFEST.read_text(encoding="utf-8").splitlines()[1:]:
        folder, coordinates, size, sha256 = line.split("\t")
        group, artifact, version, *classifier = coordinates.split(":")
        name = "-".join([artifact, version, *classifier]) + ".jar"
        address = "/".join([*group.split("."), artifact, version, name])
        jars.append(Jar(root / folder / f"{group}.{name}", address, int(size), sha256))
    return jars


@cache
def _manifest_digest() -> str:
    return hashlib.sha256(_MANIFEST.read_text(encoding="utf-8").encode()).hexdigest()[:12]
