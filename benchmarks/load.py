"""`anigraph load` of `mal` into a new home, against Neo4j's bare importer on CSV files prepared beforehand.

    python benchmarks/load.py

The time runs from the command's start to a running server with its indexes online. Memory is the peak of the sum over
the command and the programs that it starts. CPU time leaves out the server, which outlives the command.
"""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from measuring import data_folder, timed, with_peak_memory

from anigraph.server.home import Home
from anigraph.server.managed import ManagedServer
from loader.bulk import write_import_files
from loader.editions import read_editions
from loader.merging import merged
from loader.snapshot import Snapshot


def prepare(scratch: Path) -> list[str]:
    editions = read_editions([data_folder() / "mal"], scratch)
    return write_import_files(scratch / "import", merged(Snapshot(), editions), editions, starter=False)


def load_with_peak(home: Path) -> float:
    command = psutil.Popen([sys.executable, "-m", "anigraph", "load", data_folder() / "mal", "--home", home])
    peak = 0
    while command.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [command, *command.children(recursive=True)]))
        time.sleep(0.25)
    if command.returncode:
        raise subprocess.CalledProcessError(command.returncode, "anigraph load")
    return peak / 1e6


def children_cpu() -> float:
    return os.times().children_user + os.times().children_system


def main() -> None:
    os.environ.pop("ANIGRAPH_URI", None)
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        arguments, _ = with_peak_memory(prepare, scratch)
        before = children_cpu()
        bare = timed(lambda: ManagedServer(Home.at(scratch / "bare")).bulk_import(arguments))
        between = children_cpu()
        try:
            ours = timed(lambda: load_with_peak(scratch / "home"))
        finally:
            after = children_cpu()
            ManagedServer(Home.at(scratch / "home")).stop()
    print(f"bare importer {bare.seconds:6.1f} s {between - before:6.1f} s of CPU")
    print(f"anigraph load {ours.seconds:6.1f} s {after - between:6.1f} s of CPU {ours.result:6.0f} MB")
    print(f"ratio         {ours.seconds / bare.seconds:6.2f} x")


if __name__ == "__main__":
    main()
