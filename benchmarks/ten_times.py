"""Writes `mal` with ten times its entries, as a data set to load.

    python benchmarks/ten_times.py OUT

The real users stay. A generated user starts from a real list, trades a share of its entries (20 to 60%) for random
entries of anyone, and moves three scores in ten up or down by one. So no two are alike, and tastes still cohere.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from measuring import data_folder

TIMES = 10


def varied(real: pd.DataFrame, first_id: int, chance: np.random.Generator) -> pd.DataFrame:
    """A generated user for each real one."""
    user, users = pd.factorize(real["user_id"])
    traded = chance.random(len(real)) < chance.uniform(0.2, 0.6, len(users))[user]
    entries = real.iloc[np.where(traded, chance.integers(len(real), size=len(real)), np.arange(len(real)))]
    shift = chance.choice([-1, 0, 1], len(real), p=[0.15, 0.7, 0.15])
    score = (entries["score"] + shift).clip(1, 10).astype(real["score"].dtype)
    return entries.assign(user_id=first_id + user, score=score).drop_duplicates(["user_id", "anime_id"])


def main(out: Path) -> None:
    source = data_folder() / "mal"
    out.mkdir(parents=True)
    for table in source.glob("*.csv.gz"):
        (out / table.name).symlink_to(table.resolve())
    real, chance = pd.read_parquet(source / "votes.parquet"), np.random.default_rng(0)
    parts, wanted = [real], TIMES * len(real)
    while sum(map(len, parts)) < wanted:
        parts.append(varied(real, parts[-1]["user_id"].max() + 1, chance))
    votes = pd.concat(parts, ignore_index=True).head(wanted)
    votes.to_parquet(out / "votes.parquet")
    print(f"{votes['user_id'].nunique():,} lists, {len(votes):,} entries")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    main(parser.parse_args().out)
