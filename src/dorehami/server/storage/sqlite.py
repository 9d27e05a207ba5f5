"""SQLite: one file, for one node."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from dorehami.errors import Problem
from dorehami.server.storage.database import cause

_BUSY_SECONDS = 3


def engine_for(path: Path) -> sa.Engine:
    def connect() -> sqlite3.Connection:
        db = sqlite3.connect(path.absolute(), _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        # A damaged text is then found by whoever reads it, and spoils only its own table.
        db.text_factory = lambda text: text.decode(errors="replace")
        db.execute("PRAGMA synchronous=FULL")
        db.execute("PRAGMA fullfsync=ON")  # On macOS a plain fsync stops at the drive's cache.
        db.execute("PRAGMA foreign_keys=ON")
        return db

    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)  # It holds the dice to come.
    engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.QueuePool)
    # Left to itself, sqlite3 would run migrations and reads outside any transaction.
    sa.event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN"))
    return engine


def write_ahead(engine: sa.Engine) -> None:
    """Lets readers and a backup go on beside the writer. It stays set in the file."""
    with closing(engine.raw_connection()) as raw:
        raw.cursor().execute("PRAGMA journal_mode=WAL")


def back_up(path: Path, target: Path) -> None:
    """A consistent copy in one file, taken while games go on. It appears whole or not at all."""
    if target.exists():
        raise Problem(f"{target} already exists: a backup replaces nothing")
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        partial.touch(0o600)
        with closing(sqlite3.connect(path, _BUSY_SECONDS)) as db:
            db.execute("VACUUM INTO ?", [str(partial.absolute())])
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        if partial.exists():
            partial.unlink()
        raise Problem(f"cannot back {path} up to {target}: {cause(error)}") from None
