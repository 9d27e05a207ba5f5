"""The HTTP routes. `docs/http.md` describes them."""

import io
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count
from typing import Annotated, Literal, cast

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BeforeValidator, TypeAdapter
from pydantic_core import to_json
from starlette.types import Send

from dorehami import editions
from dorehami.editions.files import MOST_BYTES
from dorehami.lab.odds import odds
from dorehami.server.clock import now
from dorehami.server.http import extra_packages
from dorehami.server.http.guard import json_response
from dorehami.server.http.reading import bearer_tokens, body_of, parsed
from dorehami.server.http.site import Site, address_of
from dorehami.server.http.visitor import Visitor
from dorehami.server.tables.hosted_table import HostedTable
from dorehami.server.tables.open_tables import OpenTables
from dorehami.server.validation import validator
from dorehami.table import codes, messages
from dorehami.table.catalog import catalog
from dorehami.table.commands.call import seats_held
from dorehami.table.draft import Draft
from dorehami.table.importing import table_of_moved
from dorehami.table.new_tables import edition_wanted, new_bank, new_table
from dorehami.table.protocol.commands import Act, Command, Move, MovedGame, NewTable, Order
from dorehami.table.protocol.fields import Key
from dorehami.table.protocol.messages import Created
from dorehami.table.protocol.refusals import Refuse

router = APIRouter()


class KeyedMove(Move):
    """A script may count its keys."""

    key: Annotated[Key, BeforeValidator(lambda key: str(key) if type(key) is int else key)]


_NEW_TABLE: TypeAdapter[NewTable] = validator(NewTable)
_MOVED_GAME: TypeAdapter[MovedGame] = validator(MovedGame)
_MOVE: TypeAdapter[KeyedMove] = validator(KeyedMove)
_ORDER: TypeAdapter[Order] = validator(Order)
# Looking back is dearer than a plain request, but all at one table must be able to do it at once.
_MOVES_PER_REQUEST = 50
_MOST_REQUESTS_FOR_A_GAME = 20
_REQUESTS_FOR_A_BOARD = 100
# This is about 7,000 moves, and as much as nginx passes on by default.
_MOST_BYTES_FOR_A_GAME = 2**20


def tables_of(request: Request) -> OpenTables:
    tables: OpenTables = request.app.state.tables
    return tables


def visitor_of(request: Request) -> Visitor:
    site: Site = request.app.state.site
    return Visitor(
        site.base_urls(request), set(map(codes.hashed, bearer_tokens(request))), address=address_of(request)
    )


async def _body(request: Request) -> bytes:
    return await body_of(request, tables_of(request).limits.message_bytes)


async def _visit(request: Request, table_id: str) -> tuple[OpenTables, HostedTable, Visitor]:
    tables, visitor = tables_of(request), visitor_of(request)
    hosted = await tables.open(table_id, visitor.address)
    visitor.token_hashes |= await tables.circles.seats_behind(bearer_tokens(request), hosted, visitor.address)
    hosted.table.visit(visitor, now())
    if hosted.table.due_change():
        with suppress(Refuse):  # A table can be read while the database is failing.
            await hosted.run(hosted.table.settle, visitor.address)
    hosted.changed()
    return tables, hosted, visitor


async def _obey(
    tables: OpenTables, hosted: HostedTable, visitor: Visitor, key: str, command: Command
) -> Response:
    obey = partial(hosted.table.obey, visitor, key, command)
    answer = await visitor.send(hosted, command, obey, tables.allowances)
    await tables.hurry_bots(hosted)
    return json_response(answer)


def attachment(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}


class _Streamed(StreamingResponse):
    """Starlette streams from a task of its own, whose work would otherwise count against nobody."""

    timed: Callable[[Awaitable[None]], Awaitable[None]]

    async def stream_response(self, send: Send) -> None:
        await self.timed(super().stream_response(send))


async def _streamed(
    request: Request, pieces: AsyncIterator[bytes], headers: dict[str, str] | None = None
) -> Response:
    """The first piece is made before the answer begins, so that a refusal can still take its place."""
    cpu, address, first = tables_of(request).cpu, address_of(request), await anext(pieces)

    async def all_pieces() -> AsyncIterator[bytes]:
        yield first
        async for piece in pieces:
            await cpu.wait(address)
            yield piece

    response = _Streamed(all_pieces(), headers=headers, media_type="application/json")
    response.timed = partial(cpu.timed, address)
    return response


def _charge_for_replaying(tables: OpenTables, visitor: Visitor, moves: int) -> None:
    tables.allowances.requests.spend(
        visitor.address, min(moves / _MOVES_PER_REQUEST, _MOST_REQUESTS_FOR_A_GAME)
    )


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    if not await tables_of(request).store.can_write():
        raise Refuse("store_failed")
    return json_response({"ok": True})


@router.get("/metrics")
async def read_metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get(f"/{extra_packages.PATH}")
async def read_extra_packages(request: Request) -> Response:
    content = await tables_of(request).jobs.boards.run(address_of(request), extra_packages.packed)
    return Response(content, media_type="application/zip")


@router.get("/api/catalog")
async def read_catalog(request: Request) -> Response:
    return json_response({**catalog(), "open_tables": tables_of(request).settings.open_tables})


@router.get("/api/editions/{name}")
async def read_edition(request: Request, name: str) -> Response:
    tables, kind, address = tables_of(request), request.query_params.get("as"), address_of(request)
    edition = await tables.uploads.edition_named(name)
    if kind is None:
        return json_response(edition)
    if kind not in ("toml", "csv", "xlsx"):
        raise Refuse("bad_request", "as: it is toml, csv or xlsx")
    tables.allowances.requests.spend(address, _REQUESTS_FOR_A_BOARD)
    content = await tables.jobs.boards.run(address, partial(editions.to_bytes, edition, f".{kind}"))
    return Response(content, headers=attachment(f"{name}.{kind}"), media_type="application/octet-stream")


@router.post("/api/editions")
async def upload_edition(request: Request) -> Response:
    tables, address = tables_of(request), address_of(request)
    tables.allowances.check_room_for_more(address)
    tables.allowances.uploads.spend(address)
    content, name = await body_of(request, MOST_BYTES), request.query_params.get("name", "edition")[-100:]
    return json_response(await tables.uploads.keep(content, name, address), 201)


@router.get("/api/codes/{code}")
async def find_table(request: Request, code: str) -> Response:
    return json_response(await tables_of(request).find(code, address_of(request)))


async def _new_game(tables: OpenTables, visitor: Visitor, wanted: NewTable) -> tuple[Draft, list[str | None]]:
    position = None
    if play_on := wanted.get("play_on"):
        earlier = (await tables.open(play_on["table"], visitor.address)).table
        last_hash, settings = earlier.finished_game().game.last_hash, earlier.state.room.settings
        position = await tables.history.look_back(
            play_on["table"], last_hash, visitor.address, lambda moments: moments.position(play_on["move"])
        )
        wanted["edition"], wanted["options"] = settings["edition"], settings["options"]
        edition = earlier.state.stored.edition
    else:
        edition = await tables.uploads.edition_for_a_game(edition_wanted(wanted), visitor.address)
    return new_table(wanted, edition, tables.settings.random, now(), position)


@router.post("/api/tables")
async def create_table(request: Request) -> Response:
    tables, visitor = tables_of(request), visitor_of(request)
    wanted = parsed(await _body(request), _NEW_TABLE, tables.limits)
    tables.allowances.tables.check(visitor.address)
    if "bank" in wanted:
        draft, tokens = new_bank(wanted, tables.settings.random, now())
    else:
        draft, tokens = await _new_game(tables, visitor, wanted)
    hosted = await tables.create(draft, visitor.address)
    await tables.hurry_bots(hosted)
    info = messages.table_info(hosted.table.state, visitor)
    return json_response(Created(id=hosted.id, tokens=tokens, table=info), 201)


@router.post("/api/moved-games")
async def take_moved_game(request: Request) -> Response:
    tables, visitor = tables_of(request), visitor_of(request)
    tables.allowances.tables.check(visitor.address)
    tables.allowances.check_room_for_more(visitor.address)
    tables.allowances.uploads.spend(visitor.address)
    limits = replace(tables.limits, message_bytes=_MOST_BYTES_FOR_A_GAME)
    with tables.jobs.history.place(visitor.address):
        body = await body_of(request, limits.message_bytes)
    draft, tokens = await tables.jobs.history.run(
        visitor.address,
        lambda: table_of_moved(parsed(body, _MOVED_GAME, limits), tables.settings.random, now()),
    )
    hosted = await tables.create(draft, visitor.address)
    info = messages.table_info(hosted.table.state, visitor)
    return json_response(Created(id=hosted.id, tokens=tokens, table=info), 201)


@router.get("/api/tables/{table_id}")
async def read_table(request: Request, table_id: str) -> Response:
    _, hosted, visitor = await _visit(request, table_id)
    return json_response(messages.standing(hosted.table.state, visitor))


@router.post("/api/tables/{table_id}/actions")
async def act(request: Request, table_id: str) -> Response:
    body = await _body(request)
    tables, hosted, visitor = await _visit(request, table_id)
    seat = seats_held(hosted.table.state, visitor)[0]  # A stranger is told so, whatever they sent.
    move = parsed(body, _MOVE, tables.limits)
    return await _obey(tables, hosted, visitor, move["key"], cast(Act, {**move, "type": "act", "seat": seat}))


@router.post("/api/tables/{table_id}/commands")
async def command(request: Request, table_id: str) -> Response:
    body = await _body(request)
    tables, hosted, visitor = await _visit(request, table_id)
    order = parsed(body, _ORDER, tables.limits)
    return await _obey(tables, hosted, visitor, order["key"], order["command"])


@router.get("/api/tables/{table_id}/log")
async def read_log(request: Request, table_id: str) -> Response:
    tables, hosted, visitor = await _visit(request, table_id)
    _charge_for_replaying(tables, visitor, hosted.table.state.stored.seq)
    return await _streamed(request, tables.history.log_json(table_id, visitor.address))


@lru_cache(maxsize=32)
def _odds_of(edition: str, jail: Literal["short", "long"]) -> bytes:
    return to_json(odds(json.loads(edition), jail))


@router.get("/api/tables/{table_id}/odds")
async def read_odds(request: Request, table_id: str) -> Response:
    tables, hosted, visitor = await _visit(request, table_id)
    hosted.table.state.room.must_have_board()
    jail = request.query_params.get("jail", "short")
    if jail not in ("short", "long"):
        raise Refuse("bad_request", "jail: it is short or long")
    tables.allowances.requests.spend(visitor.address, _REQUESTS_FOR_A_BOARD)
    solve = partial(_odds_of, json.dumps(hosted.table.state.stored.edition), jail)
    return Response(await tables.jobs.boards.run(visitor.address, solve), media_type="application/json")


@router.get("/api/tables/{table_id}/record")
async def read_record(request: Request, table_id: str) -> Response:
    tables, hosted, visitor = await _visit(request, table_id)
    await hosted.run(hosted.table.release_record, visitor.address)
    _charge_for_replaying(tables, visitor, hosted.table.finished_game().seq)
    record = tables.history.record_json(table_id, visitor.address)
    return await _streamed(request, record, attachment(f"dorehami-{table_id}.json"))


@router.get("/api/tables/{table_id}/review")
async def read_review(request: Request, table_id: str) -> Response:
    tables, hosted, visitor = await _visit(request, table_id)
    reviewing = await tables.reviews.ask(table_id, hosted.table.finished_game(), visitor.address)
    return json_response(reviewing, 200 if reviewing["review"] else 202)


@router.get("/api/tables/{table_id}/moments/{move}")
async def read_moment(request: Request, table_id: str, move: str) -> Response:
    tables, hosted, visitor = await _visit(request, table_id)
    if not re.fullmatch("[0-9]{1,7}", move):
        raise Refuse("not_found")
    play = hosted.table.finished_game()
    _charge_for_replaying(tables, visitor, min(int(move), play.seq))
    moment = await tables.history.look_back(
        table_id, play.game.last_hash, visitor.address, lambda moments: moments.at(int(move))
    )
    return json_response(moment)


@router.get("/api/tables/{table_id}/qr.svg")
async def read_qr_code(request: Request, table_id: str) -> Response:
    _, hosted, visitor = await _visit(request, table_id)
    return qr_code(request, messages.table_info(hosted.table.state, visitor)["links"])


def qr_code(request: Request, links: list[str]) -> Response:
    link = dict(zip(map(str, count()), links, strict=False)).get(request.query_params.get("link", "0"))
    if link is None:
        raise Refuse("bad_request", f"link: it is 0 to {len(links) - 1}")
    image, code = io.BytesIO(), segno.make_qr(link, error="m")
    code.save(image, kind="svg", dark="#16204a", light="#fffaf0", border=2, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
