"""Opening, migrating and backing up the SQLite file."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from dorehami.errors import Problem
from dorehami.server.store.sql import SqlStore, cause

_URL = "sqlite:///"
_VERSION_TABLE = "dorehami_version"
_BUSY_SECONDS = 3


def database_path(given: str | None, must_exist: bool = False) -> Path:
    """`--db` as a path or a `sqlite:///` URL; by default, a file in the user's data folder."""
    if given is None:
        path = platformdirs.user_data_path("dorehami", appauthor=False) / "dorehami.db"
    elif "://" in given and not given.startswith(_URL):
        raise Problem(f"cannot use a {given.partition('://')[0]} database: --db takes a SQLite file")
    else:
        path = Path(given.removeprefix(_URL)).expanduser()
    if must_exist and not path.is_file():
        raise Problem(f"there is no database at {path}")
    return path


def open_store(path: Path) -> SqlStore:
    """Makes or migrates the database. Someone else's file is refused, and left as it was."""
    engine = _engine(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)  # It holds the dice to come.
        _migrate(engine, path)
    except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
        engine.dispose()
        why = cause(error) if isinstance(error, sa.exc.SQLAlchemyError) else getattr(error, "strerror", error)
        raise Problem(f"cannot use the database {path}: {why}") from None
    return SqlStore(engine)


def _engine(path: Path) -> sa.Engine:
    def connect() -> sqlite3.Connection:
        db = sqlite3.connect(path.absolute(), _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        db.execute("PRAGMA synchronous=FULL")
        db.execute("PRAGMA foreign_keys=ON")
        return db

    engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.QueuePool, pool_size=1)
    # Left to itself, sqlite3 would run migrations and reads outside any transaction.
    sa.event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN"))
    return engine


def _migrate(engine: sa.Engine, path: Path) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as db:
        found = sa.inspect(db).get_table_names()
        if found and _VERSION_TABLE not in found:
            raise Problem(f"cannot use the database {path}: it belongs to another program")
        if found and db.scalar(sa.text(f"SELECT version_num FROM {_VERSION_TABLE}")) not in known:
            raise Problem(f"cannot use the database {path}: a later release of Dorehami wrote it")
        config.attributes.update(connection=db, version_table=_VERSION_TABLE)
        command.upgrade(config, "head")
    with closing(engine.raw_connection()) as raw:
        raw.cursor().execute("PRAGMA journal_mode=WAL")
        # A file that can only be read should be found now, not at the first move.
        raw.cursor().execute(f"UPDATE {_VERSION_TABLE} SET version_num = version_num")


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
        partial.unlink(missing_ok=True)
        raise Problem(f"cannot back {path} up to {target}: {getattr(error, 'strerror', error)}") from None
