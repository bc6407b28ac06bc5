import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest
from lxml import etree
from scipy.spatial import KDTree

from anigraph.mapping.colours import colourings
from anigraph.mapping.graphml import graphml
from anigraph.mapping.libraries import LIBRARIES, script_of
from anigraph.mapping.page import page as page_of
from anigraph.mapping.picture import picture
from anigraph.mapping.tree import Tree
from cypher.errors import AnigraphError, NotBuilt
from cypher.reporter import SILENT

ODD = ["</script><b id=made>", '$\\frac{$ & "it\'s"', "<!-- ]]> ${data}", "_86"]


def rows_of(titles, parents):
    return [
        {
            "anime_id": number,
            "masked": False,
            "centrality": 1 / (number + 1),
            "edges": [[parents[number - 1], 0.5]] if number else [],
            "card": {"title": title, "names": [title], "topics": [title], "synopsis": title + "\x00"},
        }
        for number, title in enumerate(titles)
    ]


def read_graphml(data):
    root = etree.fromstring(data)
    nodes = {node.get("id"): {each.get("key"): each.text for each in node} for node in root.iter("{*}node")}
    return nodes, [(nodes[edge.get("source")], nodes[edge.get("target")]) for edge in root.iter("{*}edge")]


def find(page, text):
    page.fill("#search", text)
    page.press("#search", "Enter")


def test_the_page_works_offline(starter_cli, my_list, page, tmp_path):
    out = tmp_path / "my map.html"
    assert "7 of 7 watched titles" in starter_cli("map", "--out", out, "--user", my_list).stderr
    asked, errors = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.context.set_offline(True)
    page.goto(out.as_uri())

    picks = starter_cli("recommend", "--user", my_list, "-n", 20, "--format", "json").json
    assert page.locator("#picks button").all_inner_texts() == [pick["title"] for pick in picks]
    for colouring, entry in (("year", "1990-1999"), ("topic", "Romance")):
        page.get_by_role("button", name=colouring, exact=True).click()
        assert entry in page.locator("#legend").inner_text()
    most_central = starter_cli("central", "-n", 1, "--format", "json").json[0]["title"]
    assert page.evaluate("shownLabels").count(most_central[:36]) == 1 and len(page.evaluate("shownLabels")) < 152

    find(page, "カウボーイビバップ")
    assert all(fact in page.inner_text("#card") for fact in ("1998", "Watanabe", "On my list · 10"))
    page.get_by_text("Path from here").click()
    find(page, "steins gate")
    hops = starter_cli("path", "id:1", "id:9253", "--format", "json").json
    assert page.evaluate("view.path.map(place => atlas.id[place])") == [1, *(hop["to_id"] for hop in hops)]
    assert f"{len(hops)} hops" in page.text_content("#card")

    page.keyboard.press("Escape")
    page.wait_for_timeout(700)
    before = page.evaluate("camera.getState()")
    page.mouse.move(600, 500)
    page.mouse.down()
    page.mouse.move(700, 560, steps=3)
    page.mouse.up()
    assert page.evaluate("camera.x") < before["x"]
    page.click("#zoom-in")
    page.wait_for_timeout(500)
    assert page.evaluate("camera.ratio") < before["ratio"]
    with page.expect_download() as saved:
        page.click("#save")
    assert saved.value.path().stat().st_size > 20_000
    assert (asked, errors) == ([out.as_uri()], [])


def test_titles_stay_text_on_the_page(page, tmp_path):
    tree = Tree.of(rows_of(ODD, [0, 0, 0]), around=0, hops=1)
    (tmp_path / "odd.html").write_bytes(page_of(tree, colourings(tree), ODD[0], SILENT))
    page.goto((tmp_path / "odd.html").as_uri())
    assert page.inner_text("#card h2") == page.inner_text("#caption") == ODD[0]
    assert page.locator("#card .row").all_inner_texts() == ODD[1:]
    assert page.locator("#made").count() == 0


def test_titles_stay_text_in_svg_and_graphml():
    tree = Tree.of(rows_of(ODD, [0, 1, 2]))
    colouring = colourings(tree)["topic"]
    texts = [each.text for each in etree.fromstring(picture(tree, colouring, "", "svg")).iter("{*}text")]
    assert [texts.count(title) for title in ODD] == [2, 2, 2, 2], "as a label, and in the legend"
    assert [node["label"] for node in read_graphml(graphml(tree, colouring))[0].values()] == ODD


def test_graphml_holds_the_stored_tree_or_a_branch_of_it(starter_cli, starter, tmp_path):
    def edges(*options):
        assert starter_cli("map", "--out", tmp_path / "tree.graphml", *options).returncode == 0
        pairs = read_graphml((tmp_path / "tree.graphml").read_bytes())[1]
        return sorted((int(a["anime_id"]), int(b["anime_id"])) for a, b in pairs)

    def stored(pattern):
        text = f"MATCH {pattern} UNWIND edges AS edge RETURN DISTINCT startNode(edge).id AS a, endNode(edge).id AS b"
        return sorted((row["a"], row["b"]) for row in starter.run(text, {}, write=False))

    assert edges() == stored("()-[edges:MST*1]->()")
    assert edges("--around", "Cowboy Bebop", "--hops", 3) == stored("(:Anime {id: 1})-[edges:MST*1..3]-()")


def test_a_picture_is_written_and_wrong_usage_writes_nothing(starter_cli, tmp_path):
    assert starter_cli("map", "--out", tmp_path / "a.PNG", "--around", "id:1", "--colour", "year").returncode == 0
    assert (tmp_path / "a.PNG").read_bytes()[:4] == b"\x89PNG"
    assert starter_cli("map", "--out", tmp_path / "a.pdf").returncode == 2
    assert "no folder" in starter_cli("map", "--out", tmp_path / "none" / "a.svg").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.PNG"]


def test_adult_titles_are_masked_unless_asked_for(graph):
    pair = "(:Anime {id: 1, title: 'Mild', adult: false, centrality: 1})-[:MST {distance: 1.0}]->"
    graph.run(f"CREATE {pair}(:Anime {{id: 77, title: 'Spicy', adult: true, centrality: 2}})", {}, write=True)
    for adult, shown in ((False, ("(adult title)", None)), (True, ("Spicy", "77"))):
        tree = Tree.of(graph.read("queries/tree", q={"adult": adult}))
        written = graphml(tree, colourings(tree)["branch"])
        [(_, node)] = read_graphml(written)[1]
        assert (node["label"], node.get("anime_id")) == shown and (b"Spicy" in written) == adult


@pytest.mark.parametrize("shape", ["random", "star", "chain"])
def test_the_layout_repeats_and_keeps_titles_apart(shape):
    count, chance = 400, np.random.default_rng(1)
    parents = {"random": chance.integers(np.arange(1, count)), "star": [0] * count, "chain": range(count)}[shape]
    rows = rows_of(["a"] * count, list(map(int, parents)))
    points = Tree.of(rows).points
    assert np.array_equal(points, Tree.of(rows).points)
    assert KDTree(points).query(points, [2])[0].min() > 0.002
    if shape != "star":
        assert np.median(np.hypot(*(points[1:] - points[list(parents)[: count - 1]]).T)) < 0.15


def test_a_broken_tree_says_how_to_mend_it():
    rows = rows_of("abc", [0, 1])
    rows[2]["edges"] = []
    with pytest.raises(NotBuilt, match="anigraph build"):
        _ = Tree.of(rows).points


def test_a_library_with_a_wrong_checksum_is_refused(tmp_path, monkeypatch):
    library = LIBRARIES[0]
    served = tmp_path / library.name / "-" / f"{library.name}-{library.version}.tgz"
    served.parent.mkdir(parents=True)
    served.write_bytes(b"something else")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as mirror:
        threading.Thread(target=mirror.handle_request, daemon=True).start()
        monkeypatch.setenv("ANIGRAPH_NPM_URL", f"http://127.0.0.1:{mirror.server_port}")
        monkeypatch.setenv("ANIGRAPH_CACHE", str(tmp_path / "cache"))
        with pytest.raises(AnigraphError, match="checksum is wrong"):
            script_of(library, SILENT)
    assert not (tmp_path / "cache").exists()
