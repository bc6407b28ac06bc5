import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from anigraph.asking.hint import STARTER_THRESHOLDS
from cypher.inlining import literal
from cypher.statements import FOLDER, statement

ROOT = Path(__file__).parents[3]
NAMES = sorted(path.stem for path in (FOLDER / "queries").glob("*.cypher"))
GRAPH_PAGE = (ROOT / "docs" / "graph.md").read_text(encoding="utf-8")
TABLE_ROWS = re.findall(r"(?m)^\| (.*?) \|(.*)$", GRAPH_PAGE)


def quoted_words(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`(.*?)`", text))))


@pytest.mark.parametrize("name", NAMES)
def test_a_statement_answers_its_own_param_line(starter, my_list, name):
    text = statement(f"queries/{name}")
    [example] = re.findall(r"(?m)^// :param q => (.*)$", text)
    [parameters] = starter.run(f"RETURN {example} AS q", {}, write=False)
    if name == "recommend_hint":
        parameters["q"] |= STARTER_THRESHOLDS
    # The starter has no cut link.
    assert starter.run(text, parameters, write=False) or name == "cuts"


def test_the_pages_name_every_statement_and_option():
    options = {key for name in NAMES for key in re.findall(r"\$q\.(\w+)", statement(f"queries/{name}"))}
    rows = re.findall(r"(?m)^\| (`.*?) \|", GRAPH_PAGE.partition("## The options in `$q`")[2])
    assert quoted_words(" ".join(rows)) == options
    assert set(NAMES) <= quoted_words((ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8").replace("```", ""))


def test_the_graphs_page_matches_the_live_schema(starter, my_list):
    live = starter.run(
        """MATCH (x) UNWIND labels(x) AS kind UNWIND keys(x) + [null] AS key RETURN kind, key
           UNION MATCH ()-[x]->() UNWIND keys(x) + [null] AS key RETURN type(x) AS kind, key""",
        {},
        write=False,
    )
    kinds = {row["kind"] for row in live}
    documented = {kind: set() for kind in kinds}
    for where, text in TABLE_ROWS + re.findall(r"(`\(:\w+ \{.*?\}\)`)()", GRAPH_PAGE):
        for kind in kinds & quoted_words(where):
            documented[kind] |= quoted_words(where + text)
    missing = [
        f"{row['kind']}.{row['key']}" for row in live if (row["key"] or row["kind"]) not in documented[row["kind"]]
    ]
    assert not missing, f"docs/graph.md lacks {', '.join(missing)}"
    named = {word for where, _ in TABLE_ROWS for word in quoted_words(where) if word[0].isupper()}
    assert named - kinds <= {"Unmatched", "AWAITS"}, "every entry of this list matches a title"


def test_any_text_stays_text_as_a_literal(starter):
    texts = [
        'it\'s "x"',
        "\\",
        "\\u0022 + 1 + \\u0022",
        "\\\\u005C",
        "a\n// b; $q.n `c`",
        "\x00\x1b\x7f\u2028",
        "葬送 😀",
    ]
    values = [*texts, -1, 1e-9, 1e22, None, True, {"a": [1.5]}]
    assert starter.run(f"RETURN {literal(values)} AS all", {}, write=False) == [{"all": values}]


@pytest.mark.parametrize(
    "arguments",
    [
        ["recommend", "--like", "Frieren", "--dislike", "Naruto", "--studio", "Brain's Base", "--niche", "-0.5"],
        ["similar", "--each", "ids.txt", "--method", "tree", "-n", "2"],
        ["show", "Steins;Gate"],
        ["order", "Attack on Titan", "--story"],
        ["person", "Hisaishi"],
        ["person", "--user", "me"],
        ["central", "--by", "degree"],
        ["path", "id:1", "Frieren"],
    ],
    ids=" ".join,
)
def test_the_shown_statement_gives_the_commands_rows(starter_cli, starter, my_list, arguments, tmp_path):
    (tmp_path / "ids.txt").write_text("5114\n1\n")
    shown = starter_cli(*arguments, "--show-cypher", cwd=tmp_path).stdout
    rows = starter_cli(*arguments, "--format", "json", cwd=tmp_path).json
    assert rows and starter.run(shown, {}, write=False) == rows


def test_the_plain_driver_example_recommends(starter_cli):
    server = starter_cli.server
    arguments = [server.running().ports.bolt_uri, FOLDER / "queries" / "recommend.cypher"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NEO4J_PASSWORD", server.home.read_password())
        patch.setenv("PYTHONUTF8", "1")
        printed = subprocess.check_output([sys.executable, ROOT / "examples" / "plain_driver.py", *arguments])
    rows = [line.split("\t") for line in printed.decode().splitlines()]
    assert len(rows) == 5 and not {"1", "9253", "20"} & {row[0] for row in rows}
    assert any("Cowboy Bebop" in reason for _, _, reason in rows)


def test_the_notebook_example_ends_in_a_frame(starter_cli, starter, monkeypatch):
    monkeypatch.setenv("ANIGRAPH_HOME", str(starter_cli.home))
    frame = runpy.run_path(str(ROOT / "examples" / "notebook.py"))["frame"]
    text = "MATCH (:Anime {id: 1})-[edge:SIMILAR_TO]->() RETURN edge.score AS score ORDER BY score DESC LIMIT 5"
    assert frame["similarity"].tolist() == [row["score"] for row in starter.run(text, {}, write=False)]
    assert frame["topics"].map(len).min() > 0


def test_every_modelled_edge_leads_somewhere(starter_cli):
    from py2neo.ogm import Related

    from anigraph import notebook

    repository = notebook.connect(starter_cli.home)
    bebop = repository.get(notebook.Anime, 1)
    for name in [name for name, field in vars(notebook.Anime).items() if isinstance(field, Related)]:
        other = next(iter(getattr(bebop, name)))
        back = [each for each, field in vars(type(other)).items() if isinstance(field, Related)]
        assert isinstance(other, notebook.Anime) or any(bebop in getattr(other, each) for each in back), name
