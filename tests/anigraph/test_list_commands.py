import pytest

from cypher.catalogue import require_catalogue

TITLES = "anime_id,title,type\n1,Kumo,TV\n2,Ame,TV\n"


@pytest.fixture
def titles(load, tmp_path):
    """Loads TITLES, and gives their file."""
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "anime.csv").write_text(TITLES)
    load(tmp_path / "set")
    return tmp_path / "set" / "anime.csv"


def entries(graph):
    rows = graph.read("queries/list_entries", q={"user": "me"})
    return {(row["anime_id"] if row["matched"] else row["title"], row["score"], row["status"]) for row in rows}


def test_a_list_is_imported_replaced_completed_and_forgotten(cli, graph, load, titles, tmp_path):
    file, revision = tmp_path / "list.csv", require_catalogue(graph).revision
    file.write_text("title,score,status,notes\nKumo,7.5,Completed,private\nYuki,9,,\n=LOVE,,dropped,")
    assert [row["title"] for row in cli("import-list", file, "--format", "json").json] == ["Yuki", "=LOVE"]
    first = {(1, 7.5, "completed"), ("Yuki", 9, None), ("=LOVE", None, "dropped")}
    assert entries(graph) == first
    assert require_catalogue(graph).revision == revision

    file.write_text('[{"anime_id": 2, "status": 6}]')
    assert "--as me" in cli("import-list", file).stderr
    assert "SOURCE:N" in cli("import-list", file, "--as", "set:1").stderr
    (tmp_path / "cut.xml").write_text("<myanimelist><anime>")
    assert "cut short" in cli("import-list", tmp_path / "cut.xml", "--as", "me").stderr
    assert entries(graph) == first

    titles.write_text(TITLES + "3,Yuki,TV\n")
    load(titles.parent)
    assert (3, 9, None) in entries(graph)
    assert "Replaced" in cli("import-list", file, "--as", "me").stderr
    assert entries(graph) == {(2, None, "planned")}

    assert [cli("forget", "me").returncode for _ in range(2)] == [0, 1]
    assert graph.run("MATCH (n:User|Unmatched) RETURN n", {}, write=False) == []


def test_rate_makes_changes_and_removes_entries(cli, graph, titles):
    for arguments, expected in [
        (["Kumo", "--status", "plan to watch"], {(1, None, "planned")}),
        (["Kumo", "8,5"], {(1, 8.5, "completed")}),
        (["Kumo", "--status", "dropped"], {(1, 8.5, "dropped")}),
        (["Kumo", "--not-interested"], {(1, None, "not_interested")}),
        (["Kumo", "--remove"], set()),
    ]:
        assert cli("rate", *arguments).returncode == 0
        assert entries(graph) == expected
    assert cli("rate", "Kumo", "11").returncode == 2
    assert cli("rate", "Ame", "--score", "6", "--user", "you").returncode == 0
    assert "several lists" in cli("rate", "Ame", "9").stderr


def test_a_user_that_is_not_a_list_is_left_alone(cli, graph, titles):
    graph.run("MATCH (a:Anime {id: 1}) CREATE (:User {id: 'me'})-[:RATED {score: 3}]->(a)", {}, write=True)
    assert [cli(*each).returncode for each in (["rate", "Kumo", "9"], ["forget", "me"])] == [1, 1]
    assert graph.run("MATCH ()-[r:RATED]->() RETURN r.score AS score", {}, write=False) == [{"score": 3}]
