from urllib.parse import urlsplit

from anigraph.server.browser import GUIDE


def test_logging_in_shows_the_guide_whose_every_slide_draws_in_our_style(starter_cli, page):
    from playwright.sync_api import expect

    password = starter_cli.server.home.read_password()
    printed = starter_cli("browse", "--no-open").stdout
    assert password not in printed and str(starter_cli.server.home.password) in printed
    asked, blocked, sockets = [], [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("requestfailed", lambda request: request.failure == "csp" and blocked.append(request.url))
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto(printed.split()[1])
    expect(page.get_by_test_id("username")).to_have_value("neo4j", timeout=90_000)
    page.get_by_test_id("password").fill(password)
    page.get_by_test_id("connect").click()

    frames = page.get_by_test_id("frame")
    guide = frames.filter(has=page.locator("pre.runnable"))
    guide.wait_for()
    expect(frames.first).to_contain_text("what is a title made of?")
    pictures = []
    for slide in range(GUIDE.read_text().count("<slide")):
        if slide:
            guide.get_by_test_id("nextSlide").first.click()
        guide.locator("pre.runnable").click()
        page.get_by_test_id("editor-Run").click()
        result = frames.filter(has=page.locator("g.node"))
        result.wait_for()
        pictures.append(
            {
                "colours": set(
                    result.locator("g.node circle.b-outline").evaluate_all(
                        "all => all.map(e => e.getAttribute('fill'))"
                    )
                ),
                "captions": "".join(result.locator("g.node text").all_text_contents()).replace(" ", ""),
                "nodes": result.locator("g.node").count(),
                "edges": result.locator("g.relationship").count(),
            }
        )
        result.get_by_title("Close", exact=True).click()
        expect(result).to_have_count(0)

    _, tree, path, both, *_ = pictures
    assert len(pictures) == 7 and all(0 < each["edges"] <= 25 and "#4cc9f0" in each["colours"] for each in pictures)
    assert all(each["edges"] == each["nodes"] - 1 for each in (tree, path)), "only the edges asked for are drawn"
    assert (
        both["colours"] == {"#4cc9f0", "#ff9650"} and "CowboyBebop" in both["captions"] and "Kanno" in both["captions"]
    )
    assert sockets and {urlsplit(url).hostname for url in [*asked, *sockets] if url not in blocked} == {"localhost"}


def test_another_server_gets_its_own_browser(starter_cli):
    ports = starter_cli.server.running().ports
    login = {"ANIGRAPH_PASSWORD": starter_cli.server.home.read_password()}
    printed = starter_cli("browse", "--no-open", "--uri", ports.bolt_uri, env=login).stdout
    assert printed.split()[1] == f"http://127.0.0.1:{ports.http}/browser/?dbms=bolt://neo4j@127.0.0.1:{ports.bolt}"
