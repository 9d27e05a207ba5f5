"""SQLite: one file, for one node."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import filelock
import sqlalchemy as sa

from dorehami.errors import Problem
from dorehami.server.storage.database import cause
from dorehami.server.storage.whole_file import PRIVATE, written_whole

_BUSY_SECONDS = 3


class ReadOnlyConnection(sqlite3.Connection):
    """Stands in while the disk has no room for the `-shm` file, which a writer needs."""


def _code(error: BaseException | None) -> int:
    """Gives SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def lacks_room(error: BaseException | None) -> bool:
    """SQLite reports a quota, and a `-shm` file that cannot grow, as errors of I/O."""
    return _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


@contextmanager
def unless_full() -> Iterator[None]:
    """Skips the rest of a step that the disk has no room for."""
    try:
        yield
    except sqlite3.Error as error:
        if not lacks_room(error):
            raise


def connect(path: Path, *first: str, read_only: bool = False) -> sqlite3.Connection:
    """The statements in `first` are run before the file is read."""
    db = sqlite3.connect(
        f"{path.absolute().as_uri()}?mode=ro&readonly_shm=1" if read_only else path.absolute(),
        _BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        factory=ReadOnlyConnection if read_only else sqlite3.Connection,
        uri=read_only,
    )
    # A damaged text is then found by whoever reads it, and spoils only its own table.
    db.text_factory = lambda text: text.decode(errors="replace")
    try:
        for statement in first:
            db.execute(statement)
        db.execute("PRAGMA synchronous=FULL")
        db.execute("PRAGMA fullfsync=ON")  # On macOS a plain fsync stops at the drive's cache.
        db.execute("PRAGMA foreign_keys=ON")
        if db.execute("PRAGMA page_count").fetchone() == (0,):
            db.execute("PRAGMA auto_vacuum=INCREMENTAL")  # Only a new file can be made able to shrink.
    except sqlite3.Error:
        db.close()
        raise
    return db


def _connect_even_if_full(path: Path) -> sqlite3.Connection:
    try:
        return connect(path)
    except sqlite3.Error as error:
        if not lacks_room(error) or not path.stat().st_size:
            raise
    return connect(path, read_only=True)


def engine_for(path: Path, *first: str) -> sa.Engine:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(PRIVATE)  # It holds the dice to come.
    creator = partial(connect, path, *first) if first else partial(_connect_even_if_full, path)
    engine = sa.create_engine("sqlite://", creator=creator, poolclass=sa.QueuePool)
    # Left to itself, sqlite3 would run migrations and reads outside any transaction.
    sa.event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN"))

    @sa.event.listens_for(engine, "checkin")
    def _try_for_a_writer_next_time(db: sqlite3.Connection | None, pooled: Any) -> None:
        if isinstance(db, ReadOnlyConnection):
            pooled.invalidate()

    @sa.event.listens_for(engine, "handle_error")
    def _close_all_if_read_only(context: sa.engine.ExceptionContext) -> None:
        """A connection made while a read-only one is open shares its `-shm` file, and cannot write either."""
        if _code(context.original_exception) == sqlite3.SQLITE_READONLY:
            if context.execution_context:
                context.execution_context.cursor.close()  # An open cursor would keep the files open.
            context.is_disconnect = True
            engine.dispose()

    return engine


def write_ahead(engine: sa.Engine) -> None:
    """Lets readers and a backup go on beside the writer. It stays set in the file."""
    with closing(engine.raw_connection()) as raw, unless_full():
        raw.cursor().execute("PRAGMA journal_mode=WAL")


@contextmanager
def only_server(path: Path) -> Iterator[None]:
    """Refuses a second server, which would serve stale games. The locks end with the process."""
    file = path.stat()
    with ExitStack() as locks:

        def hold(lock: Path) -> None:
            try:
                locks.enter_context(filelock.FileLock(lock, blocking=False))
            except filelock.Timeout:
                raise Problem(
                    f"another server is already using the database {path}: stop it, or give another --db"
                ) from None

        # On a full disk one of the two lock files may be impossible to make, and the other must do.
        with suppress(OSError):
            hold(Path(f"{path.resolve()}-lock"))
        with suppress(OSError):
            # A hard link has a path of its own, so this lock is named after the file itself.
            hold(Path(tempfile.gettempdir(), f"dorehami-{file.st_dev}-{file.st_ino}.lock"))
        yield


def back_up(path: Path, target: Path) -> None:
    """Makes a consistent copy in one file, while games go on."""
    if target.exists():
        raise Problem(f"{target} already exists: a backup replaces nothing")
    try:
        with written_whole(target, PRIVATE) as copy, closing(_connect_even_if_full(path)) as db:
            db.execute("VACUUM INTO ?", [str(copy)])
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"cannot back {path} up to {target}: {cause(error)}") from None
