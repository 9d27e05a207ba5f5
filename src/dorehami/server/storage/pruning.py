"""Deletes old tables and gives their room back, even on a full disk."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from dorehami.errors import Problem
from dorehami.server.storage import sqlite
from dorehami.server.storage.database import Database, StoreError, cause
from dorehami.server.storage.opening import locate, open_database
from dorehami.server.storage.reserve import RESERVE_BYTES, reserve_released

_DAY = 86_400
_PAGES_AT_ONCE = 64
# Rewriting a file holds every move up, so a larger one only keeps its free pages for new games.
_MOST_BYTES_REWRITTEN = 100 * 2**20
# With less room than this, not even one table can be deleted through the write-ahead log.
_LEAST_BYTES = 128 * 1024
_NO_JOURNAL_FILE = ("PRAGMA locking_mode=EXCLUSIVE", "PRAGMA journal_mode=MEMORY")


def prune(db: str | None, days: float, unfinished: bool, dry_run: bool) -> int:
    phases, since = ["over", "playing", "lobby"] if unfinished else ["over"], time.time() - days * _DAY
    place = locate(db)
    with closing(open_database(db, must_exist=True)) as database:
        old = database.unchanged(phases, since)
        if dry_run or not isinstance(place, Path):
            return len(old) if dry_run else database.delete(phases, since)
    try:
        room = _room(place)
        with reserve_released(place):
            if _room(place) < _LEAST_BYTES and not _has_log(place):
                return _prune_with_no_room(place, lambda alone: alone.delete(phases, since)) if old else 0
            with closing(open_database(db)) as database:
                # One table at a time keeps the write-ahead log small enough for the room that there is.
                batches = [[table] for table in old] if room < 4 * RESERVE_BYTES else [old]
                deleted = 0
                for batch in batches:
                    _empty_log(database)
                    deleted += database.delete_among(batch, phases, since)
                _shrink(database)
                return deleted
    except sqlite3.Error as error:
        raise StoreError(f"the database {place} failed: {cause(error)}") from None


def _room(path: Path) -> int:
    return shutil.disk_usage(path.resolve().parent).free


def _has_log(path: Path) -> bool:
    log = Path(f"{path.resolve()}-wal")
    return log.exists() and log.stat().st_size > 0


def _prune_with_no_room(path: Path, delete: Callable[[Database], int]) -> int:
    """Changes the file with no journal, which a crash would spoil, so a backup is kept until it is done."""
    backup = Path(tempfile.mkdtemp(prefix="dorehami-backup-"), path.name)
    try:
        sqlite.back_up(path, backup)
    except Problem:
        backup.parent.rmdir()
        raise Problem(
            f"there is no room to prune {path} safely: free 1 MB, or set TMPDIR to a folder on another disk"
        ) from None
    try:
        with closing(Database(sqlite.engine_for(path, *_NO_JOURNAL_FILE), str(path))) as database:
            deleted = delete(database)
            _shrink(database)
    except (Problem, sqlite3.Error) as error:
        raise Problem(f"{cause(error)}; a backup from before is at {backup}") from None
    shutil.rmtree(backup.parent)
    return deleted


def _empty_log(database: Database) -> None:
    with closing(database.engine.raw_connection()) as raw, sqlite.unless_full():
        raw.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _shrink(database: Database) -> None:
    """Gives the file's free pages back to the disk, a few at a time so that moves go on in between."""
    _empty_log(database)
    with closing(database.engine.raw_connection()) as raw, sqlite.unless_full():
        db = raw.driver_connection
        assert isinstance(db, sqlite3.Connection)
        free, pages, size, can_shrink = (
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("freelist_count", "page_count", "page_size", "auto_vacuum")
        )
        if can_shrink:
            for _ in range(0, free, _PAGES_AT_ONCE):
                db.executescript(
                    f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE}); PRAGMA wal_checkpoint(PASSIVE)"
                )
        elif free and (pages - free) * size <= _MOST_BYTES_REWRITTEN:
            db.executescript("PRAGMA auto_vacuum=INCREMENTAL; VACUUM")
    _empty_log(database)
