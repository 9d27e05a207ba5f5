"""PostgreSQL: for any number of nodes, which also talk to each other through it."""

import threading
from collections.abc import Callable
from contextlib import closing, suppress
from importlib.util import find_spec
from typing import Any

import sqlalchemy as sa

from dorehami.errors import Problem
from dorehami.server.storage.database import Database

SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
_CHANNEL = "dorehami"
_MIGRATION_LOCK = 0x646F7265
_LISTEN_SECONDS = 0.25
# A database that has vanished must give an error, not a wait without end. The URL may change these.
_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "10"}


def parsed_url(given: str) -> sa.URL:
    try:
        return sa.make_url(given)
    except (sa.exc.ArgumentError, ValueError):
        raise Problem("cannot read the database's URL: it goes postgresql://USER@HOST:PORT/NAME") from None


def shown(url: sa.URL) -> str:
    return url.difference_update_query(["password", "sslpassword"]).render_as_string(hide_password=True)


def engine_for(url: sa.URL) -> sa.Engine:
    if not find_spec("psycopg"):
        raise Problem('PostgreSQL needs its driver: in the clone, run pip install ".[postgres]"')
    url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
    engine = sa.create_engine(url, pool_pre_ping=True)

    @sa.event.listens_for(engine, "connect")
    def _make_commits_durable(connection: Any, _: object) -> None:
        if connection.execute("SHOW synchronous_commit").fetchone() == ("off",):
            connection.execute("SET synchronous_commit = on")
        connection.commit()

    return engine


def lock_for_migration(db: sa.Connection) -> None:
    """Nodes that start together take turns."""
    db.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def notify(database: Database, texts: list[str]) -> None:
    """Each text must be under 8,000 bytes. A node that is not listening just then never gets it."""
    with database.transaction() as db:
        for text in texts:
            db.execute(sa.select(sa.func.pg_notify(_CHANNEL, text)))


def listen(database: Database, hear: Callable[[str], object], stop: threading.Event) -> None:
    """Blocks until `stop`, connecting again whenever the database has been away."""
    import psycopg

    while not stop.is_set():
        with suppress(psycopg.Error, sa.exc.SQLAlchemyError):
            pooled = database.engine.raw_connection()
            connection: Any = pooled.driver_connection
            pooled.detach()
            with closing(connection):
                connection.autocommit = True
                connection.execute(f"LISTEN {_CHANNEL}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_LISTEN_SECONDS):
                        hear(notice.payload)
        stop.wait(_LISTEN_SECONDS)
