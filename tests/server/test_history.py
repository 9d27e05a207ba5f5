"""Opening a stored game whose revisions take several pages."""

import asyncio
from contextlib import closing
from random import Random

import pytest

from dorehami.server.clock import now
from dorehami.server.jobs.history import History
from dorehami.server.jobs.queues import Jobs
from dorehami.server.storage import database
from dorehami.server.storage.opening import open_database
from dorehami.server.storage.store import Store
from dorehami.server.storage.transfers import store_new
from dorehami.table.draft import Draft
from dorehami.table.played_game import PlayedGame
from dorehami.table.stored import RECENT_ENTRIES
from tests.support.tables import OPENING, draft_at, plainest

PAGE = 150


def store_game(db, moves, idle_revisions):
    """Stores one move to a revision, and then revisions with none. Gives the table's id and its log."""
    draft, _ = draft_at(OPENING, (), {}, {}, Random(1), now())
    table_id, log = store_new(db, draft), list(draft.entries)
    stored, rows = draft.accept(), []
    for number in range(moves + idle_revisions):
        draft = Draft(stored, 0)
        if number < moves:
            seat = draft.play.public_view["waiting"][0]
            draft.move({"seat": seat, "action": plainest(draft.play.own_view(seat)["legal"]), "by": "player"})
        rows.append(database.encoded(table_id, draft.revision()))
        log += draft.entries
        draft.accept()
    db.append(rows)
    return table_id, log


@pytest.mark.parametrize(
    ("moves", "idle"), [(30, 0), (3 * PAGE - 1, 0), (3 * PAGE + 10, 0), (2 * PAGE, PAGE)]
)
def test_only_the_last_moves_are_logged(tmp_path, monkeypatch, moves, idle):
    async def opened():
        store = Store(db)
        try:
            return await History(store, Jobs()).open(table_id, "")
        finally:
            await store.close()

    with closing(open_database(str(tmp_path / "games.db"))) as db:
        table_id, log = store_game(db, moves, idle)
        logged, apply_and_log = [], PlayedGame.apply_and_log
        monkeypatch.setattr(database, "_AT_ONCE", PAGE)
        monkeypatch.setattr(
            PlayedGame, "apply_and_log", lambda play, move: logged.append(move) or apply_and_log(play, move)
        )
        stored = asyncio.run(opened())
    assert stored.recent_entries() == log[-RECENT_ENTRIES:] and stored.number == moves + idle
    assert len(logged) <= RECENT_ENTRIES * (2 if idle else 1)
