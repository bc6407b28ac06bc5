"""The one seam to Neo4j. Read or write mode is always stated, and values travel as parameters."""

import logging
import sys
from asyncio import CancelledError
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from cypher.errors import BadInput, LoginRefused, ServerUnreachable, StatementFailed
from cypher.reporter import SILENT, Reporter
from cypher.statements import statement


@contextmanager
def _hidden(*modules: str) -> Iterator[None]:
    saved = {name: sys.modules[name] for name in modules if name in sys.modules}
    sys.modules.update(dict.fromkeys(modules))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in modules:
            del sys.modules[name]
        sys.modules.update(saved)


# The driver imports these when it can, doubling a command's time. So parameters must be plain Python values.
with _hidden("numpy", "pandas", "pyarrow"):
    import neo4j

# Otherwise each retry is printed on standard error.
logging.getLogger("neo4j").addHandler(logging.NullHandler())

Row = dict[str, Any]
NO_TIMEOUT = 0.0


@contextmanager
def _interruptible(session: neo4j.Session) -> Iterator[neo4j.Session]:
    """On Ctrl-C the driver would wait for the statement to finish. Told of a cancellation, it hangs up at once."""
    try:
        with session:
            try:
                yield session
            except (KeyboardInterrupt, GeneratorExit) as interruption:
                raise CancelledError from interruption
    except CancelledError as cancellation:
        raise cancellation.__cause__ or cancellation from None


class Transaction:
    """Named statements that commit together or not at all."""

    def __init__(self, transaction: neo4j.Transaction) -> None:
        self._transaction = transaction

    def run(self, name: str, /, **parameters: Any) -> list[Row]:
        return [dict(record) for record in self._transaction.run(statement(name), parameters)]


class Graph:
    """A connection to one database. Statements are named by their path below `cypher/`, less the suffix."""

    def __init__(self, uri: str, user: str, password: str, database: str | None = None) -> None:
        self.uri = uri
        self._database = database
        with self._named_errors():
            self._driver = neo4j.GraphDatabase.driver(
                uri,
                auth=(user, password),
                notifications_min_severity="OFF",
                telemetry_disabled=True,
                max_transaction_retry_time=5,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._driver.close()

    def read(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run a reading statement under the server's time limit, with retries."""
        return self.run(statement(name), parameters, write=False)

    def write(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run a writing statement as one transaction of any length, with retries."""
        return self.run(statement(name), parameters, write=True, timeout=NO_TIMEOUT)

    def run(self, text: str, parameters: Row, *, write: bool, timeout: float | None = None) -> list[Row]:
        """Run Cypher text as one transaction, with retries."""

        @neo4j.unit_of_work(timeout=timeout)
        def work(transaction: neo4j.ManagedTransaction) -> list[Row]:
            return [dict(record) for record in transaction.run(text, parameters)]

        with self._session(write) as session:
            return session.execute_write(work) if write else session.execute_read(work)

    def run_as_typed(
        self, text: str, parameters: Row, *, write: bool, timeout: float | None = None, reporter: Reporter = SILENT
    ) -> list[Row]:
        """Run a user's Cypher once, in the implicit transaction that `CALL ... IN TRANSACTIONS` needs."""
        with self._session(write) as session:
            result = session.run(neo4j.Query(text, timeout=timeout), parameters)
            rows = [dict(record) for record in result]
            changes = vars(result.consume().counters)
        if counted := [f"{name.replace('_', ' ')}: {n:,}" for name, n in changes.items() if n and name[0] != "_"]:
            reporter.notice(", ".join(counted).capitalize() + ".")
        return rows

    def stream(self, name: str, /, **parameters: Any) -> Iterator[tuple[Any, ...]]:
        """Yield the rows of a large read as tuples, with no time limit."""
        with self._session(write=False) as session:
            yield from session.run(neo4j.Query(statement(name), timeout=NO_TIMEOUT), parameters)

    def write_in_batches(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run a statement that commits by itself, through `CALL ... IN TRANSACTIONS`."""
        with self._session(write=True) as session:
            result = session.run(neo4j.Query(statement(name), timeout=NO_TIMEOUT), parameters)
            return [dict(record) for record in result]

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Span a writing transaction, which an exception rolls back."""
        with self._session(write=True) as session:
            transaction = session.begin_transaction(timeout=NO_TIMEOUT)
            yield Transaction(transaction)
            transaction.commit()

    @contextmanager
    def _session(self, write: bool) -> Iterator[neo4j.Session]:
        mode = neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS
        bookmarks = self._driver.execute_query_bookmark_manager
        with self._named_errors():
            opened = self._driver.session(database=self._database, default_access_mode=mode, bookmark_manager=bookmarks)
            with _interruptible(opened) as session:
                yield session

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except neo4j.exceptions.AuthError as error:
            raise LoginRefused(f"{self.uri} refused the user name or password. `anigraph doctor` says more.") from error
        except neo4j.exceptions.Neo4jError as error:
            raise StatementFailed(error.message or str(error)) from error
        except neo4j.exceptions.ConfigurationError as error:
            raise BadInput(f"Cannot use the address '{self.uri}': {error}") from error
        except neo4j.exceptions.DriverError as error:
            raise ServerUnreachable(f"No answer from {self.uri}: {error}") from error
