import itertools
import shutil
from pathlib import Path

import pytest

from anigraph.server import store
from anigraph.server.home import STARTED, Home
from anigraph.server.memory import plan_memory


class Killed(BaseException):
    pass


def fill(home, text, database="neo4j"):
    for part in ("databases", "transactions"):
        (home.data / part / database).mkdir(parents=True)
        (home.data / part / database / "file").write_text(text)


def contents(home):
    return [path.read_text() for path in home.data.glob("*/*/file")]


def test_a_swap_killed_at_any_step_leaves_one_store_whole(tmp_path):
    outcomes = []
    for fatal in range(6):
        home = Home(tmp_path / str(fatal))
        fill(home, "old")
        fill(home.staging, "new")
        steps = itertools.count()

        def mortal(action, fatal=fatal, steps=steps):
            def step(*arguments):
                if next(steps) == fatal:
                    raise Killed
                return action(*arguments)

            return step

        with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
            patch.setattr(Path, "rename", mortal(Path.rename))
            patch.setattr(shutil, "rmtree", mortal(shutil.rmtree))
            store.commit_staged(home)
        assert store.has_store(home)
        store.finish_swap(home)
        outcomes.append(contents(home))
    assert outcomes == [["old", "old"]] + [["new", "new"]] * 5


@pytest.mark.parametrize(("printed", "kept"), [("Starting...", 0), (f"INFO {STARTED}", 4)])
def test_a_first_start_is_undone_only_if_it_never_came_up(tmp_path, printed, kept):
    home = Home(tmp_path)
    home.create()
    store.begin_start(home)
    fill(home, "graph")
    fill(home, "logins", "system")
    home.log.write_text(printed)
    store.begin_start(home)
    assert len(contents(home)) == kept


def test_a_store_imported_after_a_killed_first_start_is_kept(tmp_path):
    home = Home(tmp_path)
    home.create()
    store.begin_start(home)
    fill(home.staging, "new")
    store.commit_staged(home)
    store.begin_start(home)
    store.begin_start(home)
    assert contents(home) == ["new", "new"]


def test_memory_follows_the_data_within_the_machine():
    small, large, cramped = plan_memory(32_000, 300), plan_memory(32_000, 3000), plan_memory(4000, 3000)
    assert small.heap_mb + small.page_cache_mb < 1300
    assert large.page_cache_mb > 3000
    assert large.heap_mb > small.heap_mb
    assert small.with_heap("4G").heap_mb == 4096
    assert cramped.heap_mb + cramped.page_cache_mb < 2000
