"""Regenerate `anigraph/server/jars.tsv` with Maven: `make jars`. Users never need Maven."""

import hashlib
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

SERVER = ["org.neo4j:neo4j:5.26.30"]
GDS = [
    f"org.neo4j.gds:{name}:2.13.9"
    for name in ("proc", "proc-sysinfo", "opengds-extension", "open-model-catalog", "open-write-services")
]
BROWSER = ["org.neo4j.client:neo4j-browser:5.24.0"]
MANIFEST = Path(__file__).parents[1] / "anigraph" / "server" / "jars.tsv"

_PROCEDURE = re.compile(rb"Lorg/neo4j/procedure/(Procedure|UserFunction|UserAggregationFunction);")
_LISTED = re.compile(
    r"\s+(?P<name>[^:\s]+:[^:]+):jar:(?:(?P<classifier>[^:]+):)??(?P<version>[^:]+):(?:compile|runtime):"
)


def resolve(roots: list[str]) -> dict[str, Path]:
    """The runtime closure, from `group:artifact:version[:classifier]` to Maven's copy of the jar."""
    element = "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
    dependencies = "".join(element.format(*root.split(":")) for root in roots)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(
            "<project><modelVersion>4.0.0</modelVersion><groupId>anigraph</groupId><artifactId>server</artifactId>"
            f"<version>1</version><dependencies>{dependencies}</dependencies></project>"
        )
        options = ["-DincludeScope=runtime", "-DoutputAbsoluteArtifactFilename=true", "-DoutputFile=jars.txt"]
        subprocess.run(["mvn", "--batch-mode", "--quiet", "dependency:list", *options], cwd=folder, check=True)
        lines = Path(folder, "jars.txt").read_text().splitlines()
    jars = {}
    for line in lines:
        if listed := _LISTED.match(line):
            coordinates = ":".join(filter(None, listed.group("name", "version", "classifier")))
            jars[coordinates] = Path(line[listed.end() :].rpartition(".jar")[0] + ".jar")
    return jars


def holds_procedures(jar: Path) -> bool:
    with zipfile.ZipFile(jar) as archive:
        return any(_PROCEDURE.search(archive.read(name)) for name in archive.namelist() if name.endswith(".class"))


def main() -> None:
    # One resolution for the server and GDS, so that they agree on the libraries they share. The server loads every
    # class in `plugins` at each start, so only the jars with procedures go there.
    rows = [
        ("plugins" if coordinates.startswith("org.neo4j.gds:") and holds_procedures(path) else "lib", coordinates, path)
        for coordinates, path in resolve(SERVER + GDS).items()
    ]
    rows += [("browser", coordinates, path) for coordinates, path in resolve(BROWSER).items() if coordinates in BROWSER]
    lines = [
        f"{folder}\t{coordinates}\t{path.stat().st_size}\t{hashlib.sha256(path.read_bytes()).hexdigest()}\n"
        for folder, coordinates, path in sorted(rows)
    ]
    MANIFEST.write_text("folder\tcoordinates\tsize\tsha256\n" + "".join(lines))


if __name__ == "__main__":
    main()
