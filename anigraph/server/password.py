"""The generated password of a home."""

import hashlib
import secrets

from anigraph.server.home import Home, write_privately

USER = "neo4j"
_ITERATIONS = 1024


def provide_password(home: Home) -> None:
    """Generate the password if there is none, and make it the one that a new server starts with."""
    if not home.password.exists():
        write_privately(home.password, secrets.token_hex(16))
    # The file that `neo4j-admin dbms set-initial-password` writes. That command shows the password in process lists.
    salt = secrets.token_bytes(32)
    digest = salt + home.password.read_bytes()
    for _ in range(_ITERATIONS):
        digest = hashlib.sha256(digest).digest()
    write_privately(home.data / "dbms" / "auth.ini", f"{USER}:SHA-256,{digest.hex()},{salt.hex()},{_ITERATIONS}:\n")
