"""The tournaments of a site, as one node sees them. The store holds the truth, and settles every race.

Whoever reads or changes a tournament first counts the games that have ended, and afterwards brings its
tables into step. Both can be done again without harm, so a node may die at any point.
"""

import asyncio
import json
import logging
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import NamedTuple

from dorehami import editions
from dorehami.circles.tournaments import entering, rulings, tables, views
from dorehami.circles.tournaments.protocol import (
    Entry,
    LiveSeat,
    NewTournament,
    Ruling,
    TournamentInfo,
    TournamentMade,
)
from dorehami.circles.tournaments.tournament import Tournament
from dorehami.server import logs, metrics
from dorehami.server.clock import now
from dorehami.server.http.visitor import Visitor
from dorehami.server.jobs.cpu_share import AddressLocks
from dorehami.server.storage import tournaments as sql
from dorehami.server.storage.database import ConflictError, Row, encoded
from dorehami.server.tables.endings import OWN_ADDRESS
from dorehami.server.tables.open_tables import OpenTables
from dorehami.table import codes
from dorehami.table.new_tables import CODE_LENGTHS
from dorehami.table.presence import Caller
from dorehami.table.protocol.refusals import Refuse

logger = logging.getLogger("dorehami")

_MOST_ATTEMPTS = 50
# However many phones ask, a tournament's tables are looked at once in this time, unless it has changed.
_LOOK_LASTS_SECONDS = 1
_BEAT_SECONDS = 2
# With no sign of life for this long, every node was down or the database was.
_OUTAGE_SECONDS = 3 * _BEAT_SECONDS

# It changes the tournament that it is given, and may give the first revisions of new tables.
Change = Callable[[Tournament], Awaitable[list[Row] | None]]


class _Look(NamedTuple):
    info: TournamentInfo
    until: float


class Tournaments:
    def __init__(self, open_tables: OpenTables) -> None:
        self._tables = open_tables
        self._store, self._database = open_tables.store, open_tables.store.database
        self._random = open_tables.settings.random
        self._writing, self._looking = AddressLocks(), AddressLocks()
        self._looks: dict[str, _Look] = {}
        self._beating: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Rounds get back the time that the server was down, before any table can be asked for."""
        await self._beat(_OUTAGE_SECONDS if self._database.shared else 0)
        self._beating = asyncio.create_task(self._keep_beating())

    async def close(self) -> None:
        if self._beating:
            self._beating.cancel()
            await asyncio.wait([self._beating])

    # Requests

    async def create(self, wanted: NewTournament, visitor: Visitor) -> TournamentMade:
        address, name = visitor.address, wanted["edition"]
        self._tables.allowances.check_room_for_more(address)
        self._tables.allowances.tables.spend(address)
        edition = await self._tables.uploads.edition_for_a_game(name, address)
        make = partial(entering.new_tournament, wanted, edition, self._random, now())
        tournament, token, tokens = await self._tables.jobs.boards.run(address, make)
        rows = await self._next_round(tournament, edition, address) if tokens else []
        own_edition = "" if name in editions.BUILT_IN else json.dumps(edition)
        for length in CODE_LENGTHS:
            tournament.code = codes.new_code(self._random, length)
            with suppress(ConflictError):
                letters = await self._store.ask(sql.create, self._database, tournament, own_edition, rows)
                self._charge(address, letters, rows)
                logs.event("tournament_made", "Tournament {id} is made", id=tournament.id, address=address)
                await self._hurry_bots(tournament, address)
                return {"id": tournament.id, "code": tournament.code, "token": token, "tokens": tokens}
        raise Refuse("store_failed")

    async def read(self, tournament_id: str, visitor: Visitor) -> TournamentInfo:
        return await self._info(await self._up_to_date(tournament_id, visitor.address), visitor)

    async def join(self, tournament_id: str, entry: Entry, visitor: Visitor) -> TournamentInfo:
        async def enter(tournament: Tournament) -> None:
            entering.join(tournament, entry, self._random)

        self._tables.allowances.changes.spend((tournament_id, visitor.address))
        async with self._tables.allowances.guessing(visitor.address, wrong="bad_code"):
            tournament = await self._change(tournament_id, visitor.address, enter)
        visitor.token_hashes.add(codes.hashed(entry["token"]))
        return await self._info(tournament, visitor)

    async def must_organise(self, tournament_id: str, visitor: Visitor) -> None:
        """Call this before `rule` and `start_round`."""
        rulings.must_organise(await self._load(tournament_id), visitor.token_hashes)
        self._tables.allowances.changes.spend((tournament_id, "organiser"))

    async def rule(self, tournament_id: str, ruling: Ruling, visitor: Visitor) -> TournamentInfo:
        async def obey(tournament: Tournament) -> None:
            rulings.obey(tournament, ruling, self._random, now())

        return await self._info(await self._change(tournament_id, visitor.address, obey), visitor)

    async def start_round(self, tournament_id: str, after: int | None, visitor: Visitor) -> TournamentInfo:
        """Two requests that arrive together start one round, even if bots would finish it at once."""
        before = await self._load(tournament_id)
        after = len(before.rounds) if after is None else after
        await self._info(before, visitor)  # After a restart, bots go on only once their table is opened.

        async def start(tournament: Tournament) -> list[Row]:
            tables.check_can_start(tournament, after)
            self._tables.allowances.check_room_for_more(visitor.address)
            self._tables.allowances.tables.check(visitor.address)
            return await self._next_round(tournament, await self._edition(tournament), visitor.address)

        tournament = await self._change(tournament_id, visitor.address, start)
        await self._hurry_bots(tournament, visitor.address)
        return await self._info(tournament, visitor)

    # The store

    async def _load(self, tournament_id: str) -> Tournament:
        is_id = re.fullmatch(codes.ID_PATTERN, tournament_id)
        kept = await self._store.ask(sql.read, self._database, tournament_id) if is_id else None
        if kept is None:
            raise Refuse("no_tournament")
        try:
            return sql.parsed(kept)
        except (ValueError, TypeError, KeyError):
            raise Refuse("damaged", "This tournament is damaged and cannot be opened.") from None

    async def _edition(self, tournament: Tournament) -> editions.Edition:
        if (name := tournament.settings["edition"]) in editions.BUILT_IN:
            return editions.load(name)
        edition: editions.Edition = json.loads(
            await self._store.ask(sql.own_edition, self._database, tournament.id)
        )
        return edition

    async def _ended(self, tournament: Tournament) -> list[str]:
        ids = [match.id for match in tournament.unfinished()]
        return await self._store.ask(sql.ended_among, self._database, ids) if ids else []

    async def _up_to_date(self, tournament_id: str, address: str) -> Tournament:
        tournament = await self._load(tournament_id)
        if await self._ended(tournament):
            with suppress(Refuse):  # It can be read while the database takes no writes.
                return await self._change(tournament_id, address)
        return tournament

    async def _count(self, tournament: Tournament, address: str) -> None:
        """A damaged table gives no result, and waits for the organiser's."""
        finished = {}
        for table_id in await self._ended(tournament):
            with suppress(Refuse):
                hosted = await self._tables.open(table_id, address)
                await hosted.catch_up()  # Its last move may be stored and not yet accepted.
                finished[table_id] = hosted.table.finished_game()
        tables.count(tournament, finished)

    async def _change(self, tournament_id: str, address: str, change: Change | None = None) -> Tournament:
        """Begins again whenever another node turns out to have come first."""
        async with self._writing.of(tournament_id):
            for _ in range(_MOST_ATTEMPTS):
                before = await self._load(tournament_id)
                await self._count(tournament := deepcopy(before), address)
                rows = (await change(tournament) if change else None) or []
                if tournament == before:
                    return tournament
                with suppress(ConflictError):
                    await self._replace(tournament, address, rows)
                    return tournament
        raise Refuse("store_failed")

    async def _replace(self, tournament: Tournament, address: str, rows: list[Row]) -> None:
        tournament.version += 1
        self._charge(address, await self._store.ask(sql.replace, self._database, tournament, rows), rows)

    def _charge(self, address: str, letters: int, rows: list[Row]) -> None:
        metrics.TABLES_MADE.inc(len(rows))
        self._tables.allowances.tables.charge(address, len(rows))
        self._tables.allowances.stored.charge(address, letters + sum(len(row.change) for row in rows))

    # The tables

    async def _next_round(self, tournament: Tournament, edition: editions.Edition, address: str) -> list[Row]:
        def start() -> list[Row]:
            tables.draw_round(tournament, self._random)
            drafts = tables.start_round(tournament, edition, self._random, now())
            return [encoded(table_id, draft.revision()) for table_id, draft in drafts.items()]

        return await self._tables.jobs.boards.run(address, start)

    async def _hurry_bots(self, tournament: Tournament, address: str) -> None:
        for match in tournament.unfinished():
            with suppress(Refuse):  # The round is stored, and its tables open when they are next wanted.
                await self._tables.hurry_bots(await self._tables.open(match.id, address))

    async def _bring_into_step(self, tournament: Tournament, address: str) -> dict[str, list[LiveSeat]]:
        """Gives how each table stands. Looking at a tournament counts as watching its tables."""
        live = {}
        for match in tournament.unfinished():
            with suppress(Refuse):
                hosted = await self._tables.open(match.id, address)
                table = hosted.table
                if table.state.phase == "playing" and tables.is_behind(tournament, match, table.state.room):
                    await hosted.run(partial(table.amend, partial(tables.follow, tournament, match)), address)
                table.visit(Caller(()), now())
                hosted.changed()
                live[match.id] = views.live_seats(table.state)
        return live

    async def _info(self, tournament: Tournament, visitor: Visitor) -> TournamentInfo:
        async with self._looking.of(tournament.id):
            look = self._looks.get(tournament.id)
            if not look or look.info["version"] != tournament.version or look.until < time.monotonic():
                info = views.public_info(tournament, await self._bring_into_step(tournament, visitor.address))
                look = self._looks[tournament.id] = _Look(info, time.monotonic() + _LOOK_LASTS_SECONDS)
        return views.info_for(tournament, look.info, visitor, time.time())

    # The clock

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            self._looks = {key: look for key, look in self._looks.items() if look.until > time.monotonic()}
            await self._beat(_OUTAGE_SECONDS)

    async def _beat(self, outage: float) -> None:
        with suppress(Refuse):
            for tournament_id in await self._store.ask(sql.counting_down, self._database):
                try:
                    with suppress(Refuse, ConflictError):
                        await self._keep_time(tournament_id, outage)
                except Exception:  # One damaged tournament must not stop the others' clocks.
                    logger.exception("Tournament %s could not keep time", tournament_id)

    async def _keep_time(self, tournament_id: str, outage: float) -> None:
        """Leaves a sign of life. If the last one is too old, the round gets the time between them back."""
        kept, unix = await self._store.ask(sql.read, self._database, tournament_id), time.time()
        if kept is None:
            return
        tournament = sql.parsed(kept)
        if tournament.is_counting_down(kept.saved) and unix - kept.saved > outage:
            tournament.give_back(kept.saved, unix)
        elif tournament.is_counting_down(unix):
            return await self._store.ask(sql.renew, self._database, tournament_id)
        # A round whose time is up is stored too, which takes it off the list. Its tables then call time.
        await self._replace(tournament, OWN_ADDRESS, [])
        await self._bring_into_step(tournament, OWN_ADDRESS)
