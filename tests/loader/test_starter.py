import pandas as pd
import pytest

from loader.starter import write_tables


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_tables(folder := tmp_path_factory.mktemp("starter-tables"))
    return folder


@pytest.fixture(scope="module")
def tables(folder):
    return {file.stem: pd.read_csv(file) for file in folder.iterdir()}


def test_the_tables_are_the_same_every_time(folder, tmp_path):
    write_tables(tmp_path)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {
        file.name: file.read_bytes() for file in folder.iterdir()
    }


def test_every_title_is_described_and_every_link_has_its_title(tables):
    anime = tables["anime"]
    assert anime["anime_id"].is_unique
    assert anime.drop(columns="episodes").notna().all(axis=None)
    for table in ("topics", "companies", "credits"):
        assert set(tables[table]["anime_id"]) == set(anime["anime_id"])
    assert set(tables["relations"]["related_id"]) | set(tables["votes"]["anime_id"]) <= set(anime["anime_id"])


def test_only_the_newest_titles_lack_votes(tables):
    anime = tables["anime"].sort_values("start_date")
    assert (~anime["anime_id"].isin(tables["votes"]["anime_id"])).tolist() == [False] * (len(anime) - 4) + [True] * 4


def test_a_sequel_is_begun_only_after_its_prequel_is_completed(tables):
    votes = tables["votes"]
    begun = votes[votes["status"] != "planned"].merge(tables["relations"].query("kind == 'prequel'"))
    before = begun.merge(votes, how="left", left_on=["user_id", "related_id"], right_on=["user_id", "anime_id"])
    assert set(before["status_y"]) == {"completed"}


def test_tastes_show_in_the_votes(tables):
    liked = tables["votes"].assign(liked=lambda votes: votes["score"] >= 8)
    together = liked.pivot_table("liked", "user_id", "anime_id", fill_value=0).corr()
    totoro, kiki, hero_academia = 523, 512, 31964
    assert together[totoro][kiki] > together[totoro][hero_academia] + 0.2


def test_ids_name_the_same_titles_as_on_myanimelist(tables, real_data):
    real = pd.read_csv(real_data / "mal" / "anime.csv.gz", usecols=["anime_id", "type", "episodes", "start_date"])
    both = tables["anime"].merge(real, on="anime_id", how="left", suffixes=("", "_real"))
    assert both["type"].tolist() == both["type_real"].tolist()
    assert both["episodes"].equals(both["episodes_real"])
    assert both["start_date"].str[:4].tolist() == both["start_date_real"].str[:4].tolist()
