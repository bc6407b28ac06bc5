"""Starts the program. Most commands are over so soon that collecting garbage would be a fifth of their time."""

import gc
import sys

_ALLOCATIONS_BETWEEN_COLLECTIONS = 400_000
"""An asking command makes about half as many."""


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    if any(argument.startswith("--about") for argument in sys.argv):
        from anigraph.asking.meaning import start_model

        start_model()
    from anigraph import cli

    try:
        cli.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
