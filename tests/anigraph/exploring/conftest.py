import shutil

import pytest

_QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("Put Chromium on PATH to test Browser and the map's page.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # Software WebGL, for machines without a GPU.
        yield playwright.chromium.launch(executable_path=path, args=[*_QUIET, "--enable-unsafe-swiftshader"])


@pytest.fixture
def page(chromium):
    with chromium.new_context(viewport={"width": 1200, "height": 900}) as context:
        context.set_default_timeout(90_000)
        yield context.new_page()


@pytest.fixture(scope="module")
def my_list(starter_cli, tmp_path_factory):
    """The list `me` on the starter: three Miyazaki films liked, two by Kon disliked, and two parts of Cowboy Bebop."""
    path = tmp_path_factory.mktemp("list") / "list.csv"
    path.write_text("anime_id,score\n199,10\n164,9\n523,8\n437,3\n1943,4\n1,10\n5,9\n")
    assert starter_cli("import-list", path, "--as", "me").returncode == 0
    yield "me"
    assert starter_cli("forget", "me").returncode == 0
