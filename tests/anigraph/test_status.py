import json

FACTS_NEWER_THAN_THE_BUILD = """
CREATE (:Catalogue {site: 'mal', format: 1, starter: false, complete: true, revision: 2}),
       (:Build {name: 'tree', complete: true, summary: '', revision: 1}),
       (:User {id: 'x:1'})-[:RATED]->(:Anime {id: 1})
"""


def test_status_and_doctor_tell_of_a_stale_build_and_an_interrupted_load(cli, graph):
    graph.run(FACTS_NEWER_THAN_THE_BUILD, {}, write=True)
    [status] = cli("status", "--format", "json").json
    assert [status[key] for key in ("running", "catalogue", "titles", "users", "votes")] == [True, "mal", 1, 1, 1]
    assert status["built"] == status["stale"] == ["tree"]
    assert "crew" in status["not_built"]
    assert "Facts are newer than the build of tree" in cli("status").stdout

    graph.run("MATCH (c:Catalogue) SET c.complete = false", {}, write=True)
    doctor = cli("doctor", "--format", "json")
    [fault] = [row for row in json.loads(doctor.stdout) if row["check"] == "Database"]
    assert (doctor.returncode, "anigraph load" in fault["remedy"]) == (1, True)


def test_looking_at_an_unused_home_creates_nothing(own_cli):
    assert "stopped" in own_cli("status").stdout
    assert own_cli("down").returncode == 0
    assert "Stopped" in own_cli("doctor").stdout
    assert not own_cli.home.exists()


def test_a_home_that_is_a_file_is_named(own_cli):
    own_cli.home.write_text("mine")
    up = own_cli("up")
    assert (up.returncode, "Traceback" in up.stderr, "a home" in up.stderr) == (1, False, True)
    assert "--home" in own_cli("doctor", "--format", "json").stdout
