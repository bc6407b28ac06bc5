import numpy as np
import pytest

from cypher.reporter import Reporter
from engine.facts import Facts
from engine.step import Workbench
from engine.synopsis import encoder
from engine.synopsis.text import content_of
from engine.synopsis.vectors import synopsis_vectors

STORY = "A chef opens a restaurant (a small one) in another world."


@pytest.mark.parametrize(
    "ending",
    ["", "\n\n(Source: ANN, edited)", " [Written by MAL Rewrite]", "<br><br>\nSource: Official site", " (from AniDB)"],
)
def test_source_credits_are_not_content(ending):
    assert content_of(STORY + ending) == STORY


@pytest.mark.parametrize("text", [None, float("nan"), " ", "No synopsis has been added for this series yet."])
def test_a_placeholder_is_no_synopsis(text):
    assert content_of(text) == ""


def test_vectors_follow_meaning_and_not_their_batch():
    chef, cook, robots = encoder.encode([STORY, "A cook feeds elves and dragons at his diner.", "Giant robots at war."])
    assert chef @ cook > chef @ robots + 0.1
    assert np.array_equal(encoder.encode([STORY])[0], chef)


class Notices(Reporter, list):
    notice = list.append


@pytest.fixture
def embedded(graph):
    def run(synopses):
        rows = [[anime_id, text] for anime_id, text in enumerate(synopses)]
        graph.run("UNWIND $rows AS r MERGE (a:Anime {id: r[0]}) SET a.synopsis = r[1]", {"rows": rows}, write=True)
        notices = Notices()
        return synopsis_vectors(Workbench(graph, Facts(graph), notices)), notices

    return run


def test_a_synopsis_is_embedded_again_only_when_it_changes(graph, embedded, monkeypatch):
    first, _ = embedded([STORY, "Giant robots are at war in space.", "A girl joins the school band."])
    asked, encode = [], encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda texts: asked.extend(texts) or encode(texts))
    second, _ = embedded([STORY + " (Source: ANN)", "Pirates look for a great treasure.", None])
    assert asked == ["Pirates look for a great treasure."]
    assert np.array_equal(second[0], first[0])
    assert not second[2].any()
    stored = graph.run("MATCH (f:Features) RETURN count(f.synopsis_vector) AS vectors", {}, write=False)
    assert stored == [{"vectors": 2}]


def test_a_damaged_model_is_named_and_the_stored_vectors_still_serve(embedded, monkeypatch, tmp_path):
    first, _ = embedded([STORY])
    for name in encoder._FILES:
        path = tmp_path / "models" / encoder.MODEL.replace("/", "--") / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("damaged")
    monkeypatch.setattr(encoder, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(encoder, "load_model", encoder.load_model.__wrapped__)
    second, [notice] = embedded([STORY, "Pirates look for a great treasure."])
    assert np.array_equal(second[0], first[0])
    assert not second[1].any()
    assert str(tmp_path) in notice
    assert "without the meaning" in notice
