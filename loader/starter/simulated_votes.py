"""Invented viewers for the starter catalogue, drawn from a fixed seed."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

SEED = 1998
USERS = 600
_TASTE_GROUPS = [
    ["Shounen", "Action", "Super Power", "Martial Arts", "MAPPA", "Bones"],
    ["Psychological", "Suspense", "Mystery", "Time Travel", "Kon Satoshi"],
    ["Romance", "Drama", "Shoujo", "Shinkai Makoto", "Kyoto Animation"],
    ["Sci-Fi", "Mecha", "Space", "Adult Cast", "Sunrise", "Gainax", "Watanabe Shinichirou"],
    ["Fantasy", "Adventure", "Isekai", "Video Game"],
    ["Studio Ghibli", "Miyazaki Hayao", "Hosoda Mamoru", "Shinkai Makoto", "Kon Satoshi"],
    ["Comedy", "Slice of Life", "Iyashikei", "Music", "Kyoto Animation"],
    ["Gore", "Horror", "Military", "Historical", "Seinen"],
    ["Sports", "Team Sports", "Strategy Game", "School"],
]


def simulate_votes(
    titles: pd.DataFrame, topics: pd.DataFrame, makers: pd.DataFrame, relations: pd.DataFrame
) -> pd.DataFrame:
    """A votes table over `titles` (anime_id, fame, quality). `topics` and `makers` have anime_id and name."""
    random = np.random.RandomState(SEED)  # Unlike Generator's, its stream is the same in every NumPy release.
    ids = pd.Index(titles["anime_id"])
    fame, quality = titles["fame"].to_numpy(), titles["quality"].to_numpy()
    shape = (USERS, len(ids))

    liking = _liking(random, ids, pd.concat([topics, makers], ignore_index=True))
    generosity, appetite = random.normal(0, 0.5, (USERS, 1)), random.normal(-1.1, 0.8, (USERS, 1))
    opinion = quality - 0.9 + generosity + 0.8 * liking + random.normal(0, 0.8, shape)
    pull = appetite + 0.7 * (fame - 3) + 0.5 * (quality - 8.3) + 1.2 * liking
    began = random.logistic(size=shape) < pull
    gave_up = random.logistic(size=shape) < 1.5 * (4.8 - opinion)
    pause = random.random_sample(shape)
    finishes = ~gave_up & (pause > 0.05)

    # relations.csv states each chain in watching order, so an earlier title is settled before what follows it.
    follows = relations[(relations["kind"] != "alternative") & relations["related_id"].isin(ids)]
    for earlier_id, later_id, kind in follows.itertuples(index=False):
        earlier, later = ids.get_indexer(pd.Index([earlier_id, later_id]))
        eagerness = opinion[:, earlier] - (6 if kind == "sequel" else 9)
        began[:, later] = began[:, earlier] & finishes[:, earlier] & (random.logistic(size=USERS) < eagerness)
        change = quality[later] - quality[earlier]
        opinion[:, later] = opinion[:, earlier] + change + random.normal(0, 0.5, USERS)

    planned = ~began & (random.logistic(size=shape) < pull - 2.5)
    status = np.select(
        [planned, gave_up, finishes, pause < 0.03], ["planned", "dropped", "completed", "watching"], "on_hold"
    )
    scoring_habit = random.choice([0.95, 0.7, 0.0], (USERS, 1), p=[0.8, 0.16, 0.04])
    scored = began & (random.random_sample(shape) < scoring_habit)
    score = np.where(scored, np.clip(np.rint(opinion - gave_up), 1, 10), np.nan)
    user, title = np.nonzero(began | planned)
    columns = {"user_id": user + 1, "anime_id": ids[title], "score": score[user, title], "status": status[user, title]}
    return pd.DataFrame(columns).astype({"score": "Int64"})


def _liking(random: np.random.RandomState, ids: pd.Index, traits: pd.DataFrame) -> NDArray[np.float64]:
    """Users x titles, standardised for each user: one main taste group, a lesser one, and quirks of their own."""
    has_trait = pd.crosstab(traits["anime_id"], traits["name"]).loc[ids]
    groups = np.array([has_trait.columns.isin(group) for group in _TASTE_GROUPS])
    main, lesser = random.randint(len(groups), size=(2, USERS))
    tastes = groups[main] + 0.5 * groups[lesser] + random.normal(0, 0.25, (USERS, has_trait.shape[1]))
    profiles = has_trait.to_numpy() / np.sqrt(has_trait.to_numpy().sum(axis=1, keepdims=True))
    liking = tastes @ profiles.T
    return (liking - liking.mean(axis=1, keepdims=True)) / liking.std(axis=1, keepdims=True)
