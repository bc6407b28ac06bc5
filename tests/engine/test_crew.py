from types import SimpleNamespace

import pandas as pd
import pytest

from cypher.reporter import SILENT
from engine import edges
from engine.crew import step
from engine.crew.credits import creative_credits, credit_matrix
from engine.crew.dubs import original_cast
from engine.crew.roles import creative_jobs
from engine.facts import Facts
from engine.step import Workbench


def facts_of(credits, titles=1, source="Manga", studio=lambda title: "Bones"):
    return SimpleNamespace(
        titles=pd.DataFrame({"episodes": [24.0] * titles, "source": source}),
        credits=pd.DataFrame(credits, columns=["title", "person", "voice", "roles"]),
        companies=pd.DataFrame({"title": range(titles), "name": map(studio, range(titles)), "kind": "studio"}),
    )


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("Director (Chief Director), Storyboard (eps 1, 2), Series Composition", ["director", "writer"]),
        ("original creator, Original Character Design", ["author", "designer"]),
        ("Music (as Nijine), Theme Song Performance (ED)", ["composer"]),
        ("Episode Director, Sound Director, ADR Director, Assistant Director, Director of Photography", []),
        ("Producer, Executive Producer, Key Animation", []),
        ("Script (English version), Director (OP), Music (guitar)", []),
    ],
)
def test_only_creative_jobs_are_read(text, roles):
    assert [role for role, _, _ in creative_jobs(text)] == roles


def test_weights_follow_the_role_and_the_episodes_credited():
    staff = [(0, 1, False, ["Director"]), (0, 2, False, ["Script"]), (0, 3, False, ["Script (eps 3, 7)"])]
    cast = [(0, person, True, ["Main"]) for person in range(10, 18)] + [(0, 18, True, ["Supporting"])]
    credits = creative_credits(facts_of(staff + cast), dict.fromkeys(range(10, 19), "Kaji Yuuki"))
    weight = credits.set_index("person")["weight"]
    assert list(weight.index) == [1, 2, 3, *range(10, 18)]
    assert weight[1] == 1
    assert weight[1] > weight[2] > weight[10] > weight[3] > 0
    assert credit_matrix(credits, 2).toarray().tolist() == [pytest.approx(weight.tolist()), [0] * 11]


def test_credits_without_roles_are_all_kept_and_share_the_title():
    credits = creative_credits(facts_of([(0, person, False, []) for person in range(16)]), {})
    assert credits["roles"].tolist() == [[]] * 16
    assert credits["weight"].tolist() == [0.25] * 16


def test_dubs_are_told_from_the_original_cast():
    names = ["Kaji Yuuki", "Inoue Marina", "Seki Tomokazu", "Lynn", "Grelle Josh", "Moreno Susana", "Zhang Jie"]
    names += ["Blum Steven", "Felder Max"]
    casts = [[0, 1, 2]] * 5 + [[0, 1, 2, 3]] * 5 + [[0, 1, 4, 5, 7, 8]] * 10 + [[6], [6], [6, 0]]
    voices = pd.DataFrame([(t, p) for t, cast in enumerate(casts) for p in cast], columns=["title", "person"])
    kept = voices[original_cast(voices, dict(enumerate(names)))].groupby("title")["person"].agg(list)
    assert (kept[5], kept[10], kept[22]) == ([0, 1, 2, 3], [0, 1], [6])


@pytest.mark.parametrize(
    ("source", "studio", "kept"),
    [("Original", lambda _: "Sunrise", 0), ("Manga", lambda _: "Sunrise", 20), ("Original", str, 20)],
)
def test_a_house_pen_name_is_no_author(source, studio, kept):
    credits = [(title, 1, False, ["Original Creator"]) for title in range(20)]
    assert len(creative_credits(facts_of(credits, 20, source, studio), {})) == kept


def test_building_again_replaces_the_edges(graph, monkeypatch):
    def built():
        step.build(Workbench(graph, Facts(graph), SILENT))
        rows = graph.run(
            "MATCH (p)-[c:CREATED]->(a) RETURN p.id, a.id, c.roles, c.weight ORDER BY a.id", {}, write=False
        )
        return [tuple(row.values()) for row in rows]

    monkeypatch.setattr(edges, "TITLES_A_TRANSACTION", 2)
    graph.run(
        """UNWIND [[1, 'Director'], [2, 'Producer'], [3, 'Music']] AS row
        CREATE (:Person {id: 10 * row[0]})-[:WORKED_ON {roles: [row[1]]}]->(:Anime {id: row[0], adult: false})""",
        {},
        write=True,
    )
    assert built() == [(10, 1, ["director"], 1.0), (30, 3, ["composer"], 0.5)]
    graph.run("MATCH (:Person {id: 10})-[credit:WORKED_ON]->() DELETE credit", {}, write=True)
    assert built() == [(30, 3, ["composer"], 0.5)]
