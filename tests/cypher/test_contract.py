"""What every ranking method promises, on the starter catalogue."""

import pytest

from anigraph.asking.hint import STARTER_THRESHOLDS
from cypher.methods import RECOMMEND, SIMILAR

BEBOP, DEATH_NOTE, TITAN, NARUTO, SHIPPUUDEN = 1, 1535, 16498, 20, 1735
LIKED = [BEBOP, DEATH_NOTE, TITAN]
CASES = [
    *((method, {"like": LIKED, "dislike": [NARUTO]} | STARTER_THRESHOLDS) for method in RECOMMEND.values()),
    *((method, {"title": LIKED}) for method in SIMILAR.values()),
]


@pytest.fixture(params=CASES, ids=lambda case: case[0].statement.removeprefix("queries/"))
def ask(request, starter):
    method, question = request.param

    def ask(**options):
        return starter.read(method.statement, q=question | options)

    ask.for_a_list = "like" in question
    return ask


@pytest.fixture(scope="module")
def titles(starter):
    text = """MATCH (a:Anime) RETURN a {.id, .franchise, .requires, .recap, .episodes, .reach, .title_english,
              topics: [(a)-[:HAS_TOPIC]->(t) | t.name], studios: [(a)-[:MADE_BY]->(c) | c.name]} AS a"""
    return {row["a"]["id"]: row["a"] for row in starter.run(text, {}, write=False)}


def ids(rows):
    return [row["anime_id"] for row in rows]


def test_rows_are_ranked_and_say_why(ask):
    rows = ask()
    assert len(rows) == 10
    assert [row["score"] for row in rows] == sorted((row["score"] for row in rows), reverse=True)
    for row in rows:
        assert list(row) == ["anime_id", "title", "score", "section", "year", "type", "planned", "reason", "why"]
        assert row["reason"].endswith((".", "!"))
        assert set(ids(row["why"]["because"])) <= set(LIKED)
        assert set(ids(row["why"]["despite"])) <= {NARUTO}
    assert ask() == rows


def test_the_viewing_rules_hold(ask, titles):
    picks = [titles[each] for each in ids(ask(n=60))]
    assert len({title["franchise"] for title in picks}) == len(picks) == 60
    assert all(set(title["requires"]) <= set(LIKED) and not title["recap"] for title in picks)
    assert not {title["id"] for title in picks} & set(LIKED)
    assert ask.for_a_list or not {title["franchise"] for title in picks} & set(LIKED)
    assert not ask.for_a_list or not {title["id"] for title in picks} & {NARUTO, SHIPPUUDEN}


def test_without_rules_only_the_input_is_left_out(ask):
    found = ids(ask(rules=False, n=200))
    assert found
    assert len(set(found)) == len(found)
    assert not set(found) & set(LIKED)


def test_pages_join_up(ask):
    assert [row for offset in (0, 7, 14) for row in ask(n=7, offset=offset)] == ask(n=21)


def test_filters_apply_before_the_cut(ask, titles):
    films = ask(types=["movie"], from_year=1980, to_year=1999, n=8)
    assert [(row["type"], row["year"] // 20) for row in films] == [("Movie", 99)] * 8

    for title in (titles[each] for each in ids(ask(topics=["comedy"], not_topics=["Action"], max_episodes=13, n=5))):
        assert "Comedy" in title["topics"]
        assert "Action" not in title["topics"]
        assert title["episodes"] <= 13
    assert [titles[each]["studios"] for each in ids(ask(studios=["Kyoto Animation"], n=4))] == [["Kyoto Animation"]] * 4
    assert sorted(ids(ask(ids=[457, 877, 999999]))) == [457, 877]
    assert ids(ask(ids=[457, 877], not_ids=[877])) == [457]
    assert ask(ids=[]) == []


def test_the_niche_dial_moves_the_picks(ask, titles):
    popular, niche = (sum(titles[each]["reach"] for each in ids(ask(niche=dial, new=True))) for dial in (-1, 1))
    assert niche < popular


def test_numbers_may_arrive_as_floats_as_browser_sends_them(ask):
    as_floats = {"like" if ask.for_a_list else "title": [float(each) for each in LIKED]}
    assert ids(ask(n=3.0, offset=1.0, **as_floats)) == ids(ask(n=3, offset=1))


def test_an_unknown_input_is_no_error(ask):
    rows = ask(**({"like": [999999], "dislike": [], "user": "nobody"} if ask.for_a_list else {"title": 999999}))
    assert all(row["why"]["because"] == [] for row in rows)
    assert ask(like=[], dislike=[], title=[], rules=False) == []
