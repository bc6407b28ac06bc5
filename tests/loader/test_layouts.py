"""Every public layout, on its real sample, as far as the facts that would be written."""

import datetime
import shutil

import pytest

from loader.editions import read_editions
from loader.merging import merged
from loader.snapshot import Snapshot
from loader.votes import read_votes_file


@pytest.fixture
def read(real_data, tmp_path_factory):
    return lambda *names: read_editions([real_data / name for name in names], tmp_path_factory.mktemp("scratch"))


def ends(facts, link_type, anime_id):
    return {key[1:] for key in facts.links[link_type] if key[0] == anime_id}


def test_the_papers_data(read):
    facts = merged(Snapshot(), read("ann-2016"))
    assert (len(facts.titles), len(facts.topics)) == (4029, 229)
    assert len(ends(facts, "WORKED_ON", 836) & ends(facts, "WORKED_ON", 1825)) == 43
    assert len(ends(facts, "HAS_TOPIC", 836) & ends(facts, "HAS_TOPIC", 1825)) == 5
    assert (facts.titles[836]["title"], facts.titles[836]["type"]) == ("One Piece", "TV")
    histogram = facts.titles[11770]["histogram"]
    assert (len(histogram), histogram[-1]) == (11, 0.570695287)


@pytest.mark.parametrize(
    ("name", "titles"),
    [("tidytuesday-2019/raw_anime.csv", 5), ("tidytuesday-2019/tidy_anime.csv", 5), ("kaggle-2023", 500)],
)
def test_cowboy_bebop_reads_alike(read, name, titles):
    facts = merged(Snapshot(), read(f"layouts/{name}"))
    expected = {"title": "Cowboy Bebop", "title_japanese": "カウボーイビバップ", "type": "TV", "episodes": 26}
    expected |= {"start_date": datetime.date(1998, 4, 3), "duration_minutes": 24, "age_rating": "R"}
    assert len(facts.titles) == titles
    assert expected.items() <= facts.titles[1].items()
    assert ends(facts, "MADE_BY", 1) == {("sunrise", "studio"), ("bandai visual", "producer")}
    assert ("sci-fi", None) in ends(facts, "HAS_TOPIC", 1)
    assert ends(facts, "RELATED_TO", 1) == ({(5, "side_story")} if "tidy" in name else set())


def test_kaggle_2020(read):
    [edition] = read("layouts/kaggle-2020")
    facts = merged(Snapshot(), [edition])
    assert len(facts.titles) == 17_562
    assert (facts.titles[1]["histogram"][-1], facts.titles[5]["duration_minutes"]) == (229_170, 115)
    assert facts.titles[1]["synopsis"].startswith("In the year 2071")
    assert not any(title.get("synopsis", "").startswith("No synopsis") for title in facts.titles.values())
    assert {"unknown", "inc."}.isdisjoint({*facts.topics, *facts.companies})


def test_kaggle_2025_from_its_zip(real_data, tmp_path):
    shutil.copytree(real_data / "layouts" / "kaggle-2025", tmp_path / "download" / "datasets")
    shutil.make_archive(tmp_path / "archive", "zip", tmp_path / "download")
    [edition] = read_editions([tmp_path / "archive.zip"], tmp_path)
    facts = merged(Snapshot(), [edition])
    assert (edition.source, len(facts.titles), facts.people[1]) == ("kaggle-2025", 16, "Tomokazu Seki")
    assert facts.titles[59356]["histogram"] == (2, 0, 3, 6, 25, 33, 19, 2, 0, 1)
    assert {title["airing"] for title in facts.titles.values()} == {"finished", "upcoming"}
    assert not any(role.endswith(("Airing", "Aired")) for roles in edition.tables["credits"]["role"] for role in roles)


@pytest.mark.parametrize("suffix", ["json", "jsonl"])
def test_the_offline_database_completes_another_in_either_order(read, suffix):
    editions = read("layouts/kaggle-2017/anime.csv", f"layouts/manami/anime-offline-database.{suffix}")
    facts = merged(Snapshot(), editions)
    title = facts.titles[1535]
    assert (title["score"], title["anilist_id"], title["year"], title["duration_minutes"]) == (8.71, 1535, 2006, 23)
    assert "デスノート" in title["synonyms"]
    assert facts.titles[9969]["title"] == "Gintama'"
    assert ends(facts, "RELATED_TO", 1535) == {(2994, None)}
    assert ("feet", None) not in ends(facts, "HAS_TOPIC", 1535)
    assert merged(facts, editions).titles == facts.titles
    other_order = merged(merged(Snapshot(), editions[1:]), editions[:1])
    assert (other_order.titles[1535], other_order.links["HAS_TOPIC"]) == (title, facts.links["HAS_TOPIC"])


@pytest.mark.parametrize(
    ("name", "rows", "first"),
    [
        ("kaggle-2017/rating.csv", 97_470, ["72561", 5, 9, ""]),
        ("kaggle-2018/animelists_cleaned.csv", 1_999, ["user_1", 21, 9, "watching"]),
        ("kaggle-2020/animelist.csv", 499, ["0", 67, 9, "watching"]),
        ("kaggle-2020/rating_complete.csv.gz", 99_999, ["0", 430, 9, "completed"]),
        ("kaggle-2023/users-score-2023.csv", 1_000, ["1", 21, 9, ""]),
        ("kaggle-2023/user-filtered.csv", 1_000, ["0", 67, 9, ""]),
        ("kaggle-2025/ratings.csv", 10, ["user_1", 30276, 7, "watching"]),
    ],
)
def test_votes(real_data, name, rows, first):
    votes = read_votes_file(real_data / "layouts" / name)
    assert (len(votes), votes.fillna({"status": ""}).iloc[0].tolist()) == (rows, first)
    assert votes["score"].min() >= 1
