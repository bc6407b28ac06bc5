import csv
import io

from cypher.statements import FOLDER

PAIR = "CREATE (:Anime {id: 1, title: 'A', start_date: date('2009-04-05')})-[:MST {distance: 0.5}]->(:Anime {id: 2})"


def test_writing_needs_the_flag(cli, graph):
    refused = cli("query", PAIR)
    assert (refused.returncode, "--write" in refused.stderr) == (1, True)
    assert graph.read("counts")[0]["nodes"] == 0
    batched = cli("query", "--write", "UNWIND [1, 2, 3] AS i CALL (i) { CREATE (:Note) } IN TRANSACTIONS OF 2 ROWS")
    assert "nodes created: 3" in batched.stderr
    assert graph.read("counts")[0]["nodes"] == 3


def test_parameters_are_json_or_else_text(cli):
    typed = ["a=86", 'b="86"', "c=it's = }", "d=[1, null]", "e=NaN", "f=007"]
    options = [word for each in typed for word in ("--param", each)]
    rows = cli("query", "-", *options, "--format", "json", input="RETURN [$a, $b, $c, $d, $e, $f] AS all").json
    assert rows == [{"all": [86, "86", "it's = }", [1, None], "NaN", "007"]}]


def test_graph_values_print_in_every_format(cli, graph):
    graph.run(PAIR, {}, write=True)
    text = "MATCH p = ()<-[r]-(a) RETURN p, r, a, duration('P1D') AS wait, point({x: 1, y: 2}) AS at, 0.0 / 0 AS nan"
    [row] = cli("query", text, "--format", "json").json
    assert row["a"]["properties"] == {"id": 1, "title": "A", "start_date": "2009-04-05"}
    assert (row["r"]["type"], row["r"]["start"]) == ("MST", row["a"]["element_id"])
    assert (row["p"]["nodes"][1], row["p"]["relationships"]) == (row["a"], [row["r"]])
    assert (row["wait"], row["at"]["y"], row["nan"]) == ("P1D", 2, "NaN")
    [cells] = csv.DictReader(io.StringIO(cli("query", text, "--format", "csv").stdout))
    assert '"start_date": "2009-04-05"' in cells["a"]
    table = cli("query", text, env={"COLUMNS": "250"}).stdout
    assert "(:Anime {id: 2})<-[:MST {distance: 0.5}]-(:Anime {id: 1, title: 'A'})" in table


def test_ready_made_statements_are_listed_and_take_q(starter_cli):
    listed = starter_cli("query", "--list", "--format", "json").json
    assert {row["name"] for row in listed} == {path.stem for path in (FOLDER / "queries").glob("*.cypher")}
    assert all(row["purpose"] for row in listed)
    for parameter, count in (("n=3", 3), ('q={"n": 2}', 2)):
        assert len(starter_cli("query", "--name", "central", "--param", parameter, "--format", "json").json) == count
    assert "--list" in starter_cli("query", "--name", "../ping").stderr


def test_mistakes_get_a_message_and_no_traceback(cli):
    assert cli("query").returncode == 2
    broken = cli("query", "RETRUN 1")
    assert (broken.returncode, broken.stderr[:20]) == (1, "Error: Invalid input")
