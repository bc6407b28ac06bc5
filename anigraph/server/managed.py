"""The server of one home. Reaching one that runs is kept cheap: the rest is imported when it is needed."""

from contextlib import AbstractContextManager

from anigraph.server import process, store
from anigraph.server.home import Home
from anigraph.server.locks import holding
from anigraph.server.password import USER
from anigraph.server.process import Record
from cypher.graph import Graph
from cypher.reporter import SILENT, Reporter


class ManagedServer:
    def __init__(self, home: Home) -> None:
        self.home = home

    @property
    def has_store(self) -> bool:
        """False for a home that was never started or filled."""
        return store.has_store(self.home)

    def running(self) -> Record | None:
        """The server's ports and process id, if it is up."""
        record = process.read_record(self.home)
        return record if record and record.pid and process.is_server(record.pid, self.home) else None

    def connect(self, reporter: Reporter = SILENT) -> Graph:
        """Connect, starting the server if it is down."""
        ports = self.start(reporter).ports
        return Graph(ports.bolt_uri, USER, self.home.password.read_text(), database=store.DATABASE)

    def start(self, reporter: Reporter = SILENT) -> Record:
        if record := self.running():
            return record
        from anigraph.server.launch import launch

        with self._controlling(reporter):
            return self.running() or launch(self.home, reporter)

    def stop(self, reporter: Reporter = SILENT) -> bool:
        """Stop the server, and say whether it was running."""
        if not self.home.neo4j.is_dir():
            return False
        with self._controlling(reporter):
            server = process.find_server(self.home)
            if server is not None:
                process.end(server)
            return server is not None

    def writing(self, reporter: Reporter = SILENT) -> AbstractContextManager[None]:
        """Keep other writing commands out of this home."""
        self.home.create()
        return holding(self.home.neo4j / "writing.lock", reporter, "writing to this database")

    def bulk_import(self, arguments: list[str], reporter: Reporter = SILENT) -> None:
        """Replace the database by what `neo4j-admin database import full` makes. The server is left stopped."""
        from anigraph.server.admin import run_admin
        from anigraph.server.class_archive import archive_later
        from anigraph.server.install import install_jars
        from anigraph.server.java import ADMIN
        from anigraph.server.settings import STORE_SETTINGS, write_settings

        install_jars(reporter)
        staging = store.staging_home(self.home)
        with self.writing(reporter):
            store.remove(staging.folder)
            try:
                write_settings(staging, STORE_SETTINGS)
                report = f"--report-file={staging.neo4j / 'import.report'}"
                with reporter.task("Importing"):
                    run_admin(staging, ["database", "import", "full", store.DATABASE, report, *arguments], "import")
                archive_later(ADMIN, staging.class_list)
                with self._controlling(reporter):
                    self.stop(reporter)
                    store.commit_staged(self.home)
            finally:
                store.remove(staging.folder)

    def _controlling(self, reporter: Reporter) -> AbstractContextManager[None]:
        self.home.create()
        return holding(self.home.neo4j / "server.lock", reporter, "starting or stopping the server")
