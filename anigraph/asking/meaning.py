"""A text's vector. The sentence model is as slow to load as a whole command, so a second process does that."""

import atexit
import json
import os
import subprocess
import sys
from functools import cache

from cypher.errors import AnigraphError


@cache
def start_model() -> subprocess.Popen[bytes]:
    """The process, which embeds one text."""
    pipe = subprocess.PIPE
    # OpenBLAS's idle threads would spin on the core that the command needs.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__], stdin=pipe, stdout=pipe, stderr=pipe, env=environment
    )
    atexit.register(process.kill)
    return process


def vector_of(text: str) -> list[float]:
    process = start_model()
    start_model.cache_clear()
    output, complaint = process.communicate(text.encode(errors="replace"))
    if process.returncode != 0:
        raise AnigraphError(complaint.decode(errors="replace").strip() or "The sentence model was stopped.")
    return json.loads(output)


if __name__ == "__main__":
    import gc

    gc.disable()
    from engine.synopsis.encoder import encode, load_model

    try:
        load_model()
    except AnigraphError as error:
        sys.exit(str(error))
    print(encode([sys.stdin.buffer.read().decode()])[0].tolist(), flush=True)
    os._exit(0)  # The command is waiting, and there is nothing to put away.
