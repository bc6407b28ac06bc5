from anigraph import loading
from anigraph.connection import Target
from anigraph.server import store
from loader.starter import write_tables


def test_the_server_grows_with_the_data_that_replaces_the_starter(own_cli, tmp_path, monkeypatch):
    target, settings = Target(own_cli.home), own_cli.server.home.conf / "neo4j.conf"
    write_tables(tmp_path)
    loading.load(target, [tmp_path], starter=True)
    assert "pagecache.size=512m" in settings.read_text()
    monkeypatch.setenv("ANIGRAPH_MEMORY", "8g")
    monkeypatch.setattr(store, "store_bytes", lambda home: 800 * 2**20)
    loading.load(target, [tmp_path], source="real")
    assert "pagecache.size=1256m" in settings.read_text()
    assert own_cli("status", "--format", "json").json[0]["titles"] == 152
