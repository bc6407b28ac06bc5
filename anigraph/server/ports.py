"""The loopback ports of a server."""

import socket
from contextlib import ExitStack
from typing import NamedTuple

LOOPBACK = "127.0.0.1"


class Ports(NamedTuple):
    bolt: int
    http: int

    @property
    def bolt_uri(self) -> str:
        return f"bolt://{LOOPBACK}:{self.bolt}"

    @property
    def browser_url(self) -> str:
        return f"http://localhost:{self.http}/browser/"


STANDARD = Ports(7687, 7474)


def free_ports(*preferred: Ports) -> Ports:
    """The first preferred pair that is free, or else one that the system picks."""
    for ports in preferred:
        try:
            return _bound(ports)
        except OSError:
            continue
    return _bound(Ports(0, 0))


def _bound(ports: Ports) -> Ports:
    with ExitStack() as stack:
        listeners = [stack.enter_context(socket.create_server((LOOPBACK, port))) for port in ports]
        return Ports(*(listener.getsockname()[1] for listener in listeners))
