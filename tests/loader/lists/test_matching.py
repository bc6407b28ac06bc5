import json

import pytest

from cypher.errors import BadInput
from cypher.names import search_text
from loader.lists.by_title import find_titles
from loader.lists.matching import match_file

TITLES = {
    1: {"title": "New Game!", "anilist_id": 101},
    2: {"title": "New Game!!", "anilist_id": 102, "requires": [1]},
    3: {"title": "Hunter x Hunter", "year": 1999, "anilist_id": 103},
    4: {"title": "Hunter x Hunter (2011)", "year": 2011, "anilist_id": 103},
    5: {"title": "Monster", "synonyms": ["Kaibutsu"]},
    6: {"title": "Monster", "type": "Music"},
    7: {"title": "Ranma ½"},
    8: {"title": "Ranma 1/2 (2024)"},
    9: {"title": "Shingeki no Kyojin Season 2", "title_english": "Attack on Titan Season 2"},
    10: {"title": "K-On!"},
    11: {"title": "Fairy Tail"},
    12: {"title": "Fairy Tail (2014)", "requires": [11]},
    13: {"title": "86"},
}


@pytest.fixture
def match(graph, tmp_path):
    titles = [
        {"id": id, "type": "TV", "adult": False, **facts}
        | {"names": search_text([facts["title"], facts.get("title_english", ""), *facts.get("synonyms", [])])}
        for id, facts in TITLES.items()
    ]
    catalogue = {"site": "mal", "format": 1, "starter": False, "complete": True, "revision": 1}
    graph.run("CREATE (c:Catalogue) SET c = $facts", {"facts": catalogue}, write=True)
    graph.run("UNWIND $titles AS facts CREATE (a:Anime) SET a = facts", {"titles": titles}, write=True)

    def match(text):
        (tmp_path / "list").write_text(text, encoding="utf-8")
        return match_file(graph, tmp_path / "list")

    return match


def test_a_name_matches_only_when_one_title_fits(graph, match):
    meant = {"new game!": 1, "NEW GAME!!": 2, "Hunter x Hunter (1999)": 3, "Hunter x Hunter 2011": 4, "Monster": 5}
    meant |= {"kaibutsu": 5, "Attack on Titan 2nd Season": 9, "K On": 10, "Fairy Tail": 11, "86": 13}
    meant |= dict.fromkeys(["New Game", "Hunter x Hunter", "Ranma 1/2", "K-On!!", "Attack on Titan", "?"])
    findings = find_titles(graph, meant)
    assert {name: finding.anime_id for name, finding in findings.items()} == meant
    assert [title["id"] for title in findings["Hunter x Hunter"].candidates] == [3, 4]


def test_an_export_with_ids_never_goes_by_title(match):
    ids = [(101, None), (103, None), (999, 5), (998, 5), (None, None)]
    entries = [
        {"mediaId": theirs, "status": "COMPLETED", "score": 9, "media": {"idMal": ours, "title": {"romaji": "86"}}}
        for theirs, ours in ids
    ]
    matched = match(json.dumps({"MediaListCollection": {"lists": [{"entries": entries}]}}))
    assert matched.entries == [{"anime_id": id, "score": 9, "status": "completed"} for id in (1, 5)]
    assert [entry["anilist_id"] for entry in matched.unmatched] == [103, 998, None]


def test_typed_rows_may_repeat_but_not_disagree(match):
    assert match("anime_id,title,score\n5,86,9\n,Monster,9").entries == [{"anime_id": 5, "score": 9, "status": None}]
    with pytest.raises(BadInput, match="row 2 and row 3"):
        match("title,score\nMonster,9\nKaibutsu,3")


def test_another_sites_catalogue_refuses_an_export(graph, match):
    graph.run("MATCH (c:Catalogue) SET c.site = 'ann'", {}, write=True)
    with pytest.raises(BadInput, match="MyAnimeList's ids"):
        match('[{"anime_id": 1, "status": 2}]')
