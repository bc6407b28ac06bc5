"""The server's `neo4j.conf`, written anew at each start."""

import json

from anigraph.server.browser import on_connecting
from anigraph.server.home import Home, write_privately
from anigraph.server.jars import distribution_folder
from anigraph.server.memory import Memory
from anigraph.server.ports import LOOPBACK, Ports
from cypher.errors import BadInput

_OVERRIDES = "neo4j-overrides.conf"
_ADDRESSES = {"server.default_listen_address", "server.bolt.listen_address", "server.http.listen_address"}

CHECKPOINT_SECONDS = 10
STORE_SETTINGS = {
    # Without these, a few rebuilds leave hundreds of megabytes of transaction logs.
    "db.tx_log.preallocate": "false",
    "db.tx_log.rotation.size": "16m",
    "db.tx_log.rotation.retention_policy": "keep_none",
    "db.checkpoint.interval.time": f"{CHECKPOINT_SECONDS}s",
}


def server_settings(ports: Ports, memory: Memory) -> dict[str, str]:
    sockets = " ".join(
        f"{scheme}://{host}:{port}"
        for scheme, port in (("ws", ports.bolt), ("http", ports.http))
        for host in ("localhost", LOOPBACK)
    )
    return STORE_SETTINGS | {
        "server.default_listen_address": LOOPBACK,
        "server.bolt.listen_address": f":{ports.bolt}",
        "server.bolt.advertised_address": f"localhost:{ports.bolt}",
        "server.http.listen_address": f":{ports.http}",
        "server.http.advertised_address": f"localhost:{ports.http}",
        "server.bolt.enabled": "true",
        "server.http.enabled": "true",
        "dbms.security.auth_enabled": "true",
        "dbms.security.allow_csv_import_from_file_urls": "false",
        "dbms.security.http_access_control_allow_origin": f"http://localhost:{ports.http}",
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        # On Community, only this policy stops Browser from loading analytics and fonts from other sites.
        "dbms.security.http_static_content_security_policy_header": (
            "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; "
            f"connect-src 'self' {sockets}; frame-ancestors 'none'"
        ),
        "browser.post_connect_cmd": on_connecting(ports),
        "server.directories.plugins": (distribution_folder() / "plugins").as_posix(),
        "dbms.security.procedures.unrestricted": "gds.*",
        "server.memory.pagecache.size": f"{memory.page_cache_mb}m",
        # A runaway query is stopped, and the server lives on.
        "db.transaction.timeout": "120s",
        "db.memory.transaction.max": f"{memory.heap_mb * 6 // 10}m",
        # A stop takes a fraction of a second, not ten.
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
        "db.shutdown_transaction_end_timeout": "1s",
        "internal.dbms.dump_diagnostics": "false",
    }


def overrides(home: Home) -> dict[str, str]:
    """The user's own `name=value` lines, which win over ours."""
    path = home.folder / _OVERRIDES
    text = path.read_text(encoding="utf-8-sig", errors="replace") if path.exists() else ""
    settings = {}
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if line and not line.startswith("#"):
            name, equals, value = line.partition("=")
            if not equals:
                raise BadInput(f"{path}, line {number}: a setting is written as name=value.")
            if name.strip() in _ADDRESSES:
                raise BadInput(f"{path}, line {number}: anigraph chooses the server's addresses itself.")
            settings[name.strip()] = value.strip()
    return settings


def write_settings(home: Home, settings: dict[str, str]) -> None:
    # Java's properties files escape backslashes and other alphabets as JSON does.
    lines = [f"{name}={json.dumps(value)[1:-1]}\n" for name, value in settings.items()]
    heading = f"# Rewritten at each start. Put your own settings in {_OVERRIDES}, two folders up.\n"
    write_privately(home.conf / "neo4j.conf", heading + "".join(lines))
