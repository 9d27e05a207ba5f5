"""From `--db` to a database of today's layout."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from dorehami.errors import Problem
from dorehami.server.storage import postgres, sqlite
from dorehami.server.storage.database import Database, cause
from dorehami.server.storage.layout import VERSION, VERSION_TABLE, metadata
from dorehami.server.storage.reserve import keep_reserve

MIGRATIONS = Path(__file__).parent / "migrations"
_SQLITE_URL = "sqlite:///"


def locate(given: str | None) -> Path | sa.URL:
    """A path, a `sqlite:///` URL or a PostgreSQL URL; by default, a file in the user's data folder."""
    if given is None:
        return platformdirs.user_data_path("dorehami", appauthor=False) / "dorehami.db"
    if not given.removeprefix(_SQLITE_URL).strip():
        raise Problem("the database's name is empty: give a file's path or a postgresql:// URL")
    scheme, is_url, _ = given.partition("://")
    if is_url and scheme in postgres.SCHEMES:
        return postgres.parsed_url(given)
    if is_url and not given.startswith(_SQLITE_URL):
        raise Problem(f"cannot use a {scheme} database: give a file's path or a postgresql:// URL")
    if given.removeprefix(_SQLITE_URL) == ":memory:":
        raise Problem("games are never kept only in memory: give a file's path")
    return Path(given.removeprefix(_SQLITE_URL)).expanduser()


def open_database(given: str | None, must_exist: bool = False) -> Database:
    """Makes or migrates the database. Someone else's is refused, and left as it was."""
    place = locate(given)
    if must_exist and isinstance(place, Path) and not place.is_file():
        raise Problem(f"there is no database at {place}")
    name = str(place) if isinstance(place, Path) else postgres.shown(place)
    engine = None
    try:
        engine = sqlite.engine_for(place) if isinstance(place, Path) else postgres.engine_for(place)
        database = Database(engine, name)
        _make_current(database)
    except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError, _UnfitError) as error:
        if engine:
            engine.dispose()
        raise Problem(f"cannot use the database {name}: {cause(error)}") from None
    return database


@contextmanager
def open_for_serving(given: str | None) -> Iterator[Database]:
    """Opens a SQLite file for this server alone, or PostgreSQL with a limit on every wait."""
    place = locate(given)
    with closing(open_database(given)) as database:
        _check_may_write(database)
        if isinstance(place, Path):
            with sqlite.only_server(place):
                keep_reserve(place)
                yield database
        else:
            # This imports the driver, which only PostgreSQL's users have.
            from dorehami.server.storage.postgres_timeouts import limit_waits

            database.engine.dispose()
            limit_waits(database.engine)
            yield database


def _check_may_write(database: Database) -> None:
    """Refuses a read-only database now, not at the first move. It writes nothing, so a full one passes."""
    try:
        with database.engine.begin() as db:
            if not isinstance(db.connection.driver_connection, sqlite.ReadOnlyConnection):
                db.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = version_num WHERE 1 = 0")
    except sa.exc.SQLAlchemyError as error:
        raise Problem(f"cannot use the database {database.name}: {cause(error)}") from None


class _UnfitError(Exception):
    pass


def _make_current(database: Database) -> None:
    with database.engine.begin() as db:
        if database.shared:
            postgres.lock_for_migration(db)
        found = set(sa.inspect(db).get_table_names())
        version = None
        if VERSION_TABLE in found:
            version = db.scalar(sa.text(f"SELECT version_num FROM {VERSION_TABLE}"))
        elif found & set(metadata.tables) if database.shared else found:
            raise _UnfitError("it belongs to another program")
        if version != VERSION:
            _migrate(db, version)
    if not database.shared:
        sqlite.write_ahead(database.engine)


def _migrate(db: sa.Connection, version: str | None) -> None:
    # Only a new or an old database pays for these imports.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": db, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    if version and version not in {
        step.revision for step in ScriptDirectory.from_config(config).walk_revisions()
    }:
        raise _UnfitError("a later release of Dorehami wrote it")
    command.upgrade(config, "head")
