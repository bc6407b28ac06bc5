"""The generated password of a home."""

import hashlib
import secrets

from anigraph.server import store
from anigraph.server.home import Home, write_privately

USER = "neo4j"
_ITERATIONS = 1024


def provide_password(home: Home) -> None:
    """Make the home's password the one that a new server starts with. A lost one is replaced."""
    if not home.password.exists():
        store.forget_logins(home)
        write_privately(home.password, secrets.token_hex(16))
    # The file that `neo4j-admin dbms set-initial-password` writes. That command shows the password in process lists.
    salt = secrets.token_bytes(32)
    digest = salt + home.read_password().encode()
    for _ in range(_ITERATIONS):
        digest = hashlib.sha256(digest).digest()
    write_privately(home.data / "dbms" / "auth.ini", f"{USER}:SHA-256,{digest.hex()},{salt.hex()},{_ITERATIONS}:\n")


def password_remedy(home: Home) -> str:
    return (
        f"If you changed it in Browser, write the new one in {home.password}. "
        "If it is lost, delete that file: the graph stays, and a new password is made."
    )
