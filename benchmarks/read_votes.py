"""Reading and checking a votes CSV, against a bare `pyarrow.csv` read of the same file.

    python benchmarks/read_votes.py [--copies 4] [--shuffled]

The files are the votes of `mal` as CSV, once and then `--copies` times over with other user ids. Our side recognises
the file, checks every cell and spools the entries by user, as `load` does. Each side runs in its own process.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet
from measuring import Timing, data_folder, timed, with_peak_memory

from loader.editions import read_editions


def write_votes(path: Path, copies: int, shuffled: bool) -> None:
    votes = pyarrow.parquet.read_table(data_folder() / "mal" / "votes.parquet")
    if shuffled:
        votes = votes.take(np.random.default_rng(0).permutation(len(votes)))
    with pyarrow.csv.CSVWriter(path, votes.schema, write_options=pyarrow.csv.WriteOptions(quoting_style="none")) as out:
        for copy in range(copies):
            out.write(votes.set_column(0, "user_id", pc.add(votes["user_id"], copy * 100_000).cast("int32")))


def bare(path: Path) -> Timing:
    return timed(lambda: pyarrow.csv.read_csv(path).num_rows, runs=5)


def ours(path: Path) -> Timing:
    def read() -> None:
        with TemporaryDirectory() as scratch:
            read_editions([path], Path(scratch))

    return timed(read, runs=5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--copies", type=int, default=4)
    parser.add_argument("--shuffled", action="store_true", help="rows in random order, not user by user")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        path = Path(folder) / "votes.csv"
        for copies in (1, arguments.copies):
            with_peak_memory(write_votes, path, copies, arguments.shuffled)
            (peer, peer_peak), (own, own_peak) = with_peak_memory(bare, path), with_peak_memory(ours, path)
            print(f"{peer.result:,} votes")
            for name, timing, peak in (("pyarrow.csv", peer, peer_peak), ("anigraph", own, own_peak)):
                print(f"  {name:12}{timing.seconds:6.2f} s {timing.cpu_seconds:6.2f} s of CPU {peak:6.0f} MB")
            print(f"  ratio       {own.seconds / peer.seconds:6.2f} x {own.cpu_seconds / peer.cpu_seconds:6.2f} x")


if __name__ == "__main__":
    main()
