"""The server's process, known by its command line, because a process id may have passed to another program."""

import json
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

from anigraph.server.home import Home, write_privately
from anigraph.server.ports import Ports

_PATIENCE_SECONDS = 15


class Record(NamedTuple):
    """The latest start. `pid` is set only while the server is known to answer."""

    ports: Ports
    pid: int | None = None


def read_record(home: Home) -> Record | None:
    try:
        fields = json.loads(home.record.read_bytes())
        return Record(Ports(fields["bolt"], fields["http"]), fields["pid"])
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError):
        return None


def write_record(home: Home, record: Record) -> None:
    write_privately(home.record, json.dumps({"pid": record.pid, **record.ports._asdict()}))


def home_argument(home: Home) -> str:
    return f"--home-dir={home.neo4j}"


def is_server(pid: int, home: Home) -> bool:
    try:
        return home_argument(home) in psutil.Process(pid).cmdline()
    except psutil.Error:
        return False


def find_server(home: Home) -> psutil.Process | None:
    """The home's server, even one whose start was never recorded."""
    return next((process for process in psutil.process_iter() if is_server(process.pid, home)), None)


def end(process: psutil.Process) -> None:
    """Ask the process to stop, and kill it if a query holds it up. Committed writes survive either."""
    with suppress(psutil.NoSuchProcess):
        process.terminate()
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while is_alive(process):
            if time.monotonic() > deadline:
                process.kill()
            time.sleep(0.02)


def is_alive(process: psutil.Process) -> bool:
    try:
        # A zombie's remaining threads still hold its files and ports.
        return process.is_running() and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    except psutil.NoSuchProcess:
        return False
