"""Our guide and style in Neo4j Browser, which serves only what is inside its own jar."""

import hashlib
import json
import re
import shutil
import zipfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from anigraph.server.jars import Jar, distribution_folder, pinned_jars
from anigraph.server.ports import Ports
from cypher.statements import FOLDER

GUIDE, STYLE = FOLDER / "browser" / "guide.html", FOLDER / "browser" / "style.grass"


@cache
def guided_name() -> str:
    """The folder of the jar's copy. It is named after the guide, so a running server's copy never changes."""
    return "browser-" + hashlib.sha256(GUIDE.read_bytes()).hexdigest()[:12]


def guided_jar() -> Path:
    return distribution_folder() / guided_name() / "browser.jar"


def original_jar() -> Jar:
    return next(jar for jar in pinned_jars() if jar.path.parent.name == "browser")


def write_guided_jar() -> None:
    """Copy the original with the guide in it. The copy appears whole or not at all."""
    guided_jar().parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=guided_jar().parent) as folder:
        partial = shutil.copyfile(original_jar().path, Path(folder) / "partial")
        with zipfile.ZipFile(partial, "a", strict_timestamps=False) as jar:
            jar.write(GUIDE, "browser/anigraph/guide.html")
        partial.replace(guided_jar())


def on_connecting(ports: Ports) -> str:
    """Browser's first commands. Unless told not to, it draws every edge among a result's nodes."""
    # A style given by address may arrive last, and then its frame hides the guide. JSON has no `;` to end the command.
    rules = re.findall(r"(?ms)^([\w.]+) \{(.*?;\s*)\}", STYLE.read_text(encoding="utf-8"))
    style = {selector: dict(re.findall(r"([\w-]+): '?(.*?)'?;", body)) for selector, body in rules}
    return f"config autoComplete: false; style {json.dumps(style)}; play {ports.browser_url}anigraph/guide.html"
