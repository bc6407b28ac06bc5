"""The worked examples of AniDB's description of Anime Hint."""

import pytest

from cypher.errors import StatementFailed
from engine.build import build

OPEN = {"min_votes": 0, "min_entries": 0, "rules": False}


@pytest.fixture
def hint(graph, load, tmp_path):
    def fill(lists):
        (tmp_path / "anime.csv").write_text("anime_id,title\n" + "".join(f"{n},Title {n}\n" for n in range(1, 31)))
        rows = [f"{user},{','.join(map(str, (*entry, 'completed')[:3]))}\n" for user in lists for entry in lists[user]]
        (tmp_path / "votes.csv").write_text("user_id,anime_id,score,status\n" + "".join(rows))
        load(tmp_path, source="site")
        build(graph, only=["franchises", "audience"])

        def ask(**options):
            return {row["anime_id"]: row for row in graph.read("queries/recommend_hint", q=OPEN | options)}

        return ask

    return fill


def test_the_weight_of_a_neighbour(hint, graph):
    ask = hint({1: [(1, 10), (2, 9, "watching"), (3, 7)], 2: [(1, 9), (2, 9), (3, 4), (4, 10), (5, 10, "watching")]})
    [pool] = graph.read("queries/hint_pool", q=OPEN | {"user": "site:1"})
    assert (pool["best_weight"], pool["min_weight"]) == (5, 0)
    assert ask(user="site:1") == {}
    rows = ask(user="site:1", min_weight=5)
    assert {each: row["score"] for each, row in rows.items()} == {4: pytest.approx(5 * 2 / 5 / 5.5)}
    assert ask(user="site:1", min_weight=5, style="loose")[4]["why"]["total"] == pytest.approx((1 + 10 - 2) * 2 / 5)
    assert ask(user="site:1", min_weight=5, min_votes=5) == {}, "a temporary vote does not count"
    assert ask(user="site:1", min_weight=5, min_entries=5) != {}
    assert ask(entries=[{"anime_id": 4, "score": 9.5}], min_weight=0)[1]["why"]["total"] == pytest.approx(1)


def test_the_score_of_a_title(hint):
    hundred = [(1, 9), (2, 9), (3, 8), (4, 8), (5, 8), (6, 8)]
    ask = hint({1: [*((n, 9) for n in range(1, 6)), (30, 5)], 2: [*hundred, (30, 9)], 3: [*hundred, (30, 10)]})
    like = list(range(1, 7))
    assert ask(like=like)[30]["why"]["total"] == pytest.approx(-60)
    assert ask(like=like)[30]["score"] == pytest.approx(-60 / (5 + 3 * 0.5))
    assert ask(like=like, min_vote=8, recommended_vote=5, adjustment=0, scale=1)[30]["score"] == pytest.approx(90)
    with pytest.raises(StatementFailed, match="adjustment and scale"):
        ask(like=like, adjustment=0, scale=0)
