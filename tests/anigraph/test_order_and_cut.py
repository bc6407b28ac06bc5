import pytest

from engine.build import build

TITLES = """anime_id,title,title_english,type,start_date,age_rating
1,Kumo no Tabi,Cloud Journey,TV,2010-01-05,PG-13
2,Ame no Michi,,TV,2012-01-05,PG-13
3,Yuki no Asa,,OVA,2013-01-05,PG-13
4,Kumo no Tabi Recap,,Special,2011-01-05,PG-13
5,Yoru no Yume,,OVA,2014-01-05,Rx
6,Hoshi Meguri,,TV,2015-01-05,PG-13
7,Hoshi Meguri 2nd Season,,TV,2016-01-05,PG-13
"""
RELATIONS = "anime_id,related_id,kind\n1,2,sequel\n2,1,prequel\n1,3,prequel\n1,5,side_story\n"


@pytest.fixture
def order(cli, graph, load, tmp_path):
    (tmp_path / "anime.csv").write_text(TITLES)
    (tmp_path / "relations.csv").write_text(RELATIONS)
    load(tmp_path)
    build(graph, only=["franchises"])
    return lambda *arguments: [row["anime_id"] for row in cli("order", *arguments, "--format", "json").json]


def test_order_lists_a_franchise(cli, order):
    rows = cli("order", "Ame no Michi", "--english", "--format", "json").json
    assert [(row["title"], row["part"]) for row in rows] == [
        ("Cloud Journey", "main"),
        ("Kumo no Tabi Recap", "recap"),
        ("Ame no Michi", "main"),
        ("Yuki no Asa", "side_story"),
    ]
    assert order("id:1", "--by", "story", "--adult") == [3, 1, 4, 2, 5]
    assert order("id:1", "--main") == [1, 2]


def test_cuts_act_at_once_survive_a_load_and_can_be_undone(cli, graph, load, order, tmp_path):
    assert cli("cut", "id:2", "id:1").returncode == 0
    assert "Hoshi Meguri stands alone" in cli("cut", "id:6", "id:7").stderr
    assert order("id:7") == [7]
    (tmp_path / "relations.csv").write_text(RELATIONS + "6,7,sequel\n")
    load(tmp_path)
    cuts = cli("cut", "--list", "--format", "json").json
    assert [(cut["anime_id"], cut["other_id"]) for cut in cuts] == [(1, 2), (6, 7)]

    assert cli("cut", "id:1", "id:2", "--undo").returncode == 0
    assert (order("id:2"), order("id:7")) == ([1, 4, 2, 3], [7])
    assert graph.run("MATCH (f:Franchise) RETURN f.name AS name", {}, write=False) == [{"name": "Kumo no Tabi"}]
    again = cli("cut", "id:1", "id:2", "--undo")
    assert again.returncode == 1
    assert "is cut" in again.stderr
