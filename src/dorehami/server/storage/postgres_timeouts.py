"""Bounds a node's wait for PostgreSQL. A frozen server's machine still answers TCP, so libpq waits on."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial
from typing import Any

import psycopg
import sqlalchemy as sa

_ANSWER_SECONDS = 5
_RETRY_SECONDS = 0.5
_NO_ANSWER = f"it has not answered for {_ANSWER_SECONDS} seconds"


class _Outage:
    """While one lasts, every call fails at once, so that those in a queue do not each wait in turn."""

    def __init__(self, connect: Callable[[], psycopg.Connection[Any]]) -> None:
        self._connect = connect
        self._lasting = threading.Lock()

    def lasts(self) -> bool:
        return self._lasting.locked()

    def begin(self) -> None:
        if self._lasting.acquire(blocking=False):
            threading.Thread(target=self._end_once_answered, daemon=True).start()

    def _end_once_answered(self) -> None:
        while True:
            time.sleep(_RETRY_SECONDS)
            with suppress(psycopg.Error):
                self._connect().close()
                return self._lasting.release()


class _Connection(psycopg.Connection[Any]):
    outage: _Outage

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        """psycopg does all of a connection's waiting here."""
        try:
            return super().wait(self._until_silent(gen), *args, **kwargs)
        except TimeoutError:
            self.pgconn.finish()
            raise psycopg.OperationalError(_NO_ANSWER) from None

    def _until_silent(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """psycopg resumes `steps` ten times a second, with a false value if the socket is not ready."""
        ready, heard = None, time.monotonic()
        while not self.outage.lasts():
            try:
                ready = yield steps.send(ready)
            except StopIteration as done:
                return done.value
            if ready:
                heard = time.monotonic()
            elif time.monotonic() - heard > _ANSWER_SECONDS:
                self.outage.begin()
        raise TimeoutError


def limit_waits(engine: sa.Engine) -> None:
    """Applies to the connections that the engine makes from now on."""
    arguments, options = engine.dialect.create_connect_args(engine.url)
    outage = _Outage(partial(psycopg.connect, *arguments, **options))

    @sa.event.listens_for(engine, "do_connect")
    def _connect(*_: object) -> _Connection:
        if outage.lasts():
            raise psycopg.OperationalError(_NO_ANSWER)
        try:
            connection = _Connection.connect(*arguments, **options)
        except psycopg.errors.ConnectionTimeout:
            outage.begin()
            raise
        connection.outage = outage
        # PostgreSQL itself ends a statement that is only slow, so that it fails alone.
        connection.execute(f"SET statement_timeout = '{_ANSWER_SECONDS - 1}s'")
        connection.commit()
        return connection
