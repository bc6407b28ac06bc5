"""`demo`, `recommend`, `similar` and `evaluate`, as people use them."""

import csv
import io

import pytest

from anigraph.titles import resolve_title
from cypher.errors import BadInput

SPIRITED_AWAY, MONONOKE, DANDADAN = 199, 164, 57334


def test_demo_recommends_and_says_what_next(starter_cli):
    again = starter_cli("demo")
    assert "Because you liked" in again.stdout
    assert "simulated" in again.stderr
    assert "anigraph down" in again.stderr


@pytest.mark.parametrize("method", ["leads_to", "crew", "hint"])
def test_a_stored_list_and_the_same_votes_in_a_file_agree(starter_cli, starter, tmp_path, method):
    text = "MATCH (:User {id: 'simulated:1'})-[r:RATED]->(a) RETURN a.id AS id, r.score AS score, r.status AS status"
    lines = [f"fan,{row['id']},{row['score'] or ''},{row['status']}\n" for row in starter.run(text, {}, write=False)]
    votes = tmp_path / "votes.csv"
    votes.write_text("user_id,anime_id,score,status\n" + "".join(lines) + "other,1,9,completed\n")
    stored = starter_cli("recommend", "--user", "simulated:1", "--method", method, "--format", "json").json
    batch = starter_cli("recommend", "--votes", votes, "--method", method, "--format", "csv").stdout
    rows = list(csv.DictReader(io.StringIO(batch)))
    assert [int(row["anime_id"]) for row in rows if row["user_id"] == "fan"] == [row["anime_id"] for row in stored]
    assert len(rows) == 20


def test_a_dislike_lowers_its_neighbours(starter):
    def rank(**options):
        rows = starter.read("queries/recommend", q={"like": [1, 1535, 47], "n": 100} | options)
        return next((place, row) for place, row in enumerate(rows) if row["anime_id"] == MONONOKE)

    (before, _), (after, row) = rank(), rank(dislike=[SPIRITED_AWAY])
    assert after > before
    assert [title["anime_id"] for title in row["why"]["despite"]] == [SPIRITED_AWAY]
    assert rank(entries=[{"anime_id": SPIRITED_AWAY, "status": "dropped"}])[0] > before


def test_titles_without_votes_work_both_ways(starter):
    def ask(**question):
        return starter.read("queries/recommend", q=question)

    assert all(row["why"]["from_content"] and row["why"]["because"] for row in ask(like=[DANDADAN]))
    assert 58514 in [row["anime_id"] for row in ask(like=[54492])], "the unvoted sequel of what I finished"
    assert DANDADAN in [row["anime_id"] for row in ask(like=[1], section="unvoted")]


def test_a_list_without_scores_gets_reasons(starter):
    rows = starter.read("queries/recommend", q={"entries": [{"anime_id": each} for each in (199, 523, 431)]})
    assert MONONOKE in [row["anime_id"] for row in rows[:5]]
    assert rows[0]["why"]["because"]


def test_people_are_followed_by_role(starter_cli):
    def by_anno(role):
        options = ("--person", "Hideaki Anno", "--role", role, "--format", "json")
        return [row["anime_id"] for row in starter_cli("recommend", "--like", "Akira", *options).json]

    assert (by_anno("director"), by_anno("composer")) == ([30], [])


def test_similar_answers_for_each_id(starter_cli, tmp_path):
    (tmp_path / "ids.txt").write_bytes("\ufeffid\r\n1\r\n\r\n199\r\n".encode())
    rows = starter_cli("similar", "--each", tmp_path / "ids.txt", "-n", 2, "--format", "json").json
    assert [row["for_id"] for row in rows] == [1, 1, 199, 199]


def test_the_papers_distance_in_cypher_is_the_trees(starter):
    edges = starter.run("MATCH (a)-[e:MST]->(b) RETURN a.id AS a, b.id AS b, e.distance AS d LIMIT 20", {}, write=False)
    for edge in edges:
        [row] = starter.read("queries/similar_paper", q={"title": edge["a"], "ids": [edge["b"]], "rules": False})
        assert row["why"]["distance"] == pytest.approx(edge["d"], abs=1e-9)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["--like", "Cowboy Bebob"], 1, "Cowboy Bebop (1998, TV, id:1)"),
        (["--user", "nobody"], 1, "No user or list is called 'nobody'"),
        (["--like", "Akira", "--topic", "Comdy"], 1, "Did you mean Comedy?"),
        (["--like", "Akira", "--method", "hint", "--min-entries", 900], 1, "--min-entries removed"),
        (["--like", "Akira", "--method", "hint", "--adjustment", 0, "--scale", 0], 2, "--adjustment"),
        (["--like", "Akira", "--years", "recent"], 2, "--years"),
    ],
)
def test_mistakes_are_named(starter_cli, arguments, code, message):
    outcome = starter_cli("recommend", *arguments)
    assert (outcome.returncode, outcome.stdout) == (code, "")
    assert message in outcome.stderr


def test_titles_answer_to_everyday_names(starter):
    names = {
        **{"Frieren": 52991, "code geass": 1575, "Steins Gate": 9253, "your name": 32281, "Demon Slayer": 38000},
        **{"K-On!": 5680, "K-On!!": 7791, "進撃の巨人": 16498, "86": 41457, "id:19": 19, "Re:Zero": 31240},
    }
    assert {name: resolve_title(starter, name) for name in names} == names
    with pytest.raises(BadInput, match="No title has the id 2"):
        resolve_title(starter, "id:2")


def test_evaluate_measures_without_touching_the_stored_model(starter_cli, starter):
    def model():
        return starter.run("MATCH (b:Build) RETURN b.name, b.built_at ORDER BY b.name", {}, write=False)

    before = model()
    rows = starter_cli("evaluate", "--method", "leads_to", "--method", "crew", "--format", "json").json
    ndcg = {(row["method"], row["task"]): row["ndcg"] for row in rows}
    assert ndcg["leads_to", "all"] > ndcg["leads_to", "new"] > ndcg["crew", "new"] > 0
    assert all(0 < row["ndcg_error"] < 0.1 and row["recall"] > 0 and row["novelty"] > 0 for row in rows)
    assert model() == before
