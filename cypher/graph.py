"""The one seam to Neo4j. Read or write mode is always stated, and values travel as parameters."""

import marshal
import os
import random
import time
from asyncio import CancelledError
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Self, TypeVar

from cypher.driver import neo4j
from cypher.errors import AnigraphError, ServerUnreachable
from cypher.failures import DRIVER_ERRORS, named_failure, require_version
from cypher.reporter import SILENT, Reporter
from cypher.statements import statement

Row = dict[str, Any]
NO_TIMEOUT = 0.0
_Result = TypeVar("_Result")
_FIRST_CONTACT_SECONDS = 1.0
"""An address that has never answered is more likely mistyped than briefly away."""
_CONNECTION_SECONDS = 50 * 60
"""Aura closes a connection after an hour."""


@dataclass
class Link:
    """What a command's connections to one database share."""

    patience: float = 5
    """For how many seconds a broken connection, a change of leader or a deadlock is retried."""
    lease: str | None = None
    """The holder's name in `anigraph/lease.py`. With one, a write commits only while that lease is held."""
    bookmarks: neo4j.api.BookmarkManager = field(default_factory=neo4j.GraphDatabase.bookmark_manager)
    """With these, whichever member of a cluster answers a read has seen the command's writes."""
    has_answered: bool = False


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
    """Named statements that commit together or not at all. They are sent at the end, so they can be sent again."""

    def __init__(self) -> None:
        self.statements: list[tuple[str, Row]] = []

    def run(self, name: str, /, **parameters: Any) -> None:
        self.statements.append((statement(name), parameters))


class Graph:
    """A connection to one database. Statements are named by their path below `cypher/`, less the suffix."""

    def __init__(
        self, uri: str, user: str, password: str, database: str | None = None, link: Link | None = None
    ) -> None:
        self.uri = uri
        self._database = database
        self._link = link or Link()
        with self._named_errors():
            self._driver = neo4j.GraphDatabase.driver(
                uri,
                auth=neo4j.basic_auth(user, password),
                notifications_min_severity="OFF",
                telemetry_disabled=True,
                max_connection_lifetime=_CONNECTION_SECONDS,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._driver.close()

    def server_name(self) -> str:
        """Such as Neo4j/5.26.30. Too old a release is refused."""
        agent = self._retried(False, lambda session: session.run(statement("ping")).consume().server.agent)
        require_version(self.uri, agent)
        return agent

    def read(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run a reading statement under the server's time limit."""
        return self.run(statement(name), parameters, write=False)

    def read_during(self, work: Callable[[], None], name: str, /, **parameters: Any) -> list[Row]:
        """Read, and do `work` while the server finds the rows. It must be safe to repeat."""

        def attempt(session: neo4j.Session) -> list[Row]:
            result = session.run(statement(name), parameters)
            work()
            return _rows(result)

        return self._retried(False, attempt)

    def write(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run a writing statement as one transaction of any length."""
        return self.run(statement(name), parameters, write=True, timeout=NO_TIMEOUT)

    def run(self, text: str, parameters: Row, *, write: bool, timeout: float | None = None) -> list[Row]:
        """Run Cypher text as one transaction."""
        if write:
            return self._commit([(text, parameters)], timeout)
        return self._retried(False, lambda session: _rows(session.run(neo4j.Query(text, timeout=timeout), parameters)))

    def run_as_typed(
        self, text: str, parameters: Row, *, write: bool, timeout: float | None = None, reporter: Reporter = SILENT
    ) -> list[Row]:
        """Run a user's Cypher in the implicit transaction that `CALL ... IN TRANSACTIONS` needs. A write runs once."""
        if not write:
            return self.run(text, parameters, write=False, timeout=timeout)
        with self._named_errors(), self._session(write) as session:
            result = session.run(neo4j.Query(text, timeout=timeout), parameters)
            rows = _rows(result)
            changes = vars(result.consume().counters)
        if counted := [f"{name.replace('_', ' ')}: {n:,}" for name, n in changes.items() if n and name[0] != "_"]:
            reporter.notice(", ".join(counted).capitalize() + ".")
        return rows

    def stream(self, name: str, /, **parameters: Any) -> Iterator[tuple[Any, ...]]:
        """Yield the rows of a large read as tuples, with no time limit.

        A retry passes over the rows already given, and fails if they are not the same ones.
        """
        query, given, digest, pause = neo4j.Query(statement(name), timeout=NO_TIMEOUT), 0, 0, self._pauses()
        with self._named_errors():
            while True:
                try:
                    with self._session(write=False) as session:
                        rows = map(tuple, session.run(query, parameters))
                        repeated = 0
                        for row in islice(rows, given):
                            repeated = _digest(repeated, row)
                        if repeated != digest:
                            raise ServerUnreachable(
                                f"The connection to {self.uri} broke during a read, and the rows have changed since.\n"
                                "Run the command again."
                            )
                        for row in rows:
                            given, digest = given + 1, _digest(digest, row)
                            yield row
                    return
                except DRIVER_ERRORS as error:
                    pause(error, given)

    def write_in_batches(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run a statement that is safe to repeat. It commits by itself, so it may use `CALL ... IN TRANSACTIONS`."""

        def attempt(session: neo4j.Session) -> list[Row]:
            self._confirm_lease(session, receipt="")
            return _rows(session.run(neo4j.Query(statement(name), timeout=NO_TIMEOUT), parameters))

        return self._retried(True, attempt)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Gather writing statements for one transaction, which an exception abandons."""
        transaction = Transaction()
        yield transaction
        self._commit(transaction.statements, NO_TIMEOUT)

    def rehearse(self, name: str, /) -> None:
        """Run a writing statement and roll it back, to learn whether the server allows it."""

        def attempt(session: neo4j.Session) -> None:
            transaction = session.begin_transaction()
            transaction.run(statement(name)).consume()
            transaction.rollback()

        self._retried(True, attempt)

    def _commit(self, statements: Sequence[tuple[str, Row]], timeout: float | None) -> list[Row]:
        """Give the last statement's rows. When a commit's answer is lost, its receipt on the lease tells its fate."""
        receipt = os.urandom(8).hex()
        rows: list[Row] = []
        in_doubt = False

        def attempt(session: neo4j.Session) -> list[Row]:
            nonlocal rows, in_doubt
            transaction = session.begin_transaction(timeout=timeout)
            if in_doubt and self._confirm_lease(transaction, receipt):
                transaction.commit()  # Its bookmark is later than the lost one.
                return rows
            changes_schema = False
            for text, parameters in statements:
                result = transaction.run(text, parameters)
                rows = _rows(result)
                changes_schema = result.consume().query_type == "s"
            # A transaction cannot change both schema and data. Ours are all IF NOT EXISTS, so safe to repeat.
            if not changes_schema:
                self._confirm_lease(transaction, receipt)
                in_doubt = self._link.lease is not None
            try:
                transaction.commit()
            except neo4j.exceptions.IncompleteCommit as error:
                if self._link.lease is None and not changes_schema:
                    raise
                raise neo4j.exceptions.SessionExpired(str(error)) from error
            return rows

        return self._retried(True, attempt)

    def _confirm_lease(self, runner: neo4j.Session | neo4j.Transaction, receipt: str) -> bool:
        """Leave the receipt on the lease, if there is one, and say whether it was there already."""
        if self._link.lease is None:
            return False
        rows = _rows(runner.run(statement("lease/confirm"), holder=self._link.lease, receipt=receipt))
        if not rows:
            raise AnigraphError(
                f"This command was out of touch with {self.uri} for so long that another began writing.\nRun it again."
            )
        return rows[0]["known"]

    def _retried(self, write: bool, attempt: Callable[[neo4j.Session], _Result]) -> _Result:
        pause = self._pauses()
        with self._named_errors():
            while True:
                try:
                    with self._session(write) as session:
                        return attempt(session)
                except DRIVER_ERRORS as error:
                    pause(error, 0)

    def _pauses(self) -> Callable[[Any, int], None]:
        """A function that waits before a retry, or raises the error. Progress since the last one restarts the clock."""
        first_failure, latest_progress = 0.0, -1

        def pause(error: Any, progress: int) -> None:
            nonlocal first_failure, latest_progress
            if progress > latest_progress:
                first_failure, latest_progress = time.monotonic(), progress
            waited = time.monotonic() - first_failure
            if not error.is_retryable() or waited >= self._patience(error):
                raise error
            # By chance, so that clients that failed together do not return together.
            time.sleep(min(0.05 + waited / 2, 2) * random.uniform(0.5, 1.5))

        return pause

    def _patience(self, error: Exception) -> float:
        never_reached = type(error) is neo4j.exceptions.ServiceUnavailable and not self._link.has_answered
        return _FIRST_CONTACT_SECONDS if never_reached else self._link.patience

    @contextmanager
    def _session(self, write: bool) -> Iterator[neo4j.Session]:
        mode = neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS
        opened = self._driver.session(
            database=self._database, default_access_mode=mode, bookmark_manager=self._link.bookmarks
        )
        with _interruptible(opened) as session:
            yield session
        self._link.has_answered = True

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except DRIVER_ERRORS as error:
            if isinstance(error, neo4j.exceptions.CypherSyntaxError):
                self.server_name()  # Its age may be the cause.
            raise named_failure(self.uri, error) from error


def _rows(result: neo4j.Result) -> list[Row]:
    return [dict(record) for record in result]


def _digest(earlier: int, row: tuple[Any, ...]) -> int:
    try:
        return hash((earlier, marshal.dumps(row, 2)))  # Later versions depend on which objects are shared.
    except ValueError:  # A date, or another of the driver's own types.
        return hash((earlier, repr(row)))
