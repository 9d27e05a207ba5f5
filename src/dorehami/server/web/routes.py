"""The HTTP routes. `docs/http.md` describes them."""

import asyncio
import io
import json
import math
import re
from functools import lru_cache
from typing import Literal, cast

import segno
from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import TypeAdapter
from pydantic_core import to_json

from dorehami import editions
from dorehami.editions.files import MOST_BYTES
from dorehami.editions.shapes import Edition
from dorehami.lab.odds import odds
from dorehami.server import codes, setup, telling, uploads
from dorehami.server.catalog import catalog
from dorehami.server.commands import moves, obey
from dorehami.server.commands.call import Call
from dorehami.server.errors import Refuse
from dorehami.server.hall import Hall
from dorehami.server.moments import finished
from dorehami.server.presence import Caller
from dorehami.server.schema.commands import KeyedMove, NewTable, Order
from dorehami.server.schema.fields import MAX_SEATS
from dorehami.server.schema.messages import Created, Uploaded
from dorehami.server.table import load
from dorehami.server.web.guard import json_response
from dorehami.server.web.reading import body_of, parsed
from dorehami.server.web.site import Site, address_of

router = APIRouter()

_NEW_TABLE, _MOVE, _ORDER = TypeAdapter(NewTable), TypeAdapter(KeyedMove), TypeAdapter(Order)
# A whole game is dearer to send than its state: this many of its moves count as one request.
_MOVES_PER_REQUEST = 10
_MOVES_REPLAYED_PER_REQUEST = 50
_REQUESTS_FOR_A_BOARD = 100


def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def _caller(request: Request) -> Caller:
    site: Site = request.app.state.site
    scheme, _, tokens = request.headers.get("authorization", "").partition(" ")
    given = tokens.replace(",", " ").split()[-2 * MAX_SEATS :] if scheme.lower() == "bearer" else []
    return Caller(address_of(request), site.base_url(request), set(map(codes.hashed, given)))


async def _body(request: Request) -> bytes:
    return await body_of(request, _hall(request).limits.message_bytes)


async def _call(request: Request, table_id: str) -> Call:
    hall, caller = _hall(request), _caller(request)
    table = await hall.open(table_id)
    table.presence.visit({seat.token_hash for seat in table.room.seats} & caller.token_hashes)
    table.announce()
    return Call(hall, table, caller)


def _download(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}


def _charge_for_the_whole_game(call: Call) -> None:
    if call.table.play:
        call.hall.allowances.requests.spend(call.caller.address, call.table.play.seq / _MOVES_PER_REQUEST)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health() -> Response:
    return json_response({"ok": True})


@router.get("/metrics")
async def read_metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/catalog")
async def read_catalog() -> Response:
    return json_response(catalog())


@router.get("/api/editions/{name}")
async def read_edition(request: Request, name: str) -> Response:
    hall, kind = _hall(request), request.query_params.get("as")
    edition = await uploads.edition_named(hall.store, name)
    if kind is None:
        return json_response(edition)
    if kind not in ("toml", "csv", "xlsx"):
        raise Refuse("bad_request", "as: it is toml, csv or xlsx")
    hall.allowances.requests.spend(address_of(request), _REQUESTS_FOR_A_BOARD)
    content = await asyncio.to_thread(editions.to_bytes, edition, f".{kind}")
    return Response(content, headers=_download(f"{name}.{kind}"), media_type="application/octet-stream")


@router.post("/api/editions")
async def upload_edition(request: Request) -> Response:
    hall = _hall(request)
    hall.allowances.uploads.spend(address_of(request))
    content, name = await body_of(request, MOST_BYTES), request.query_params.get("name", "edition")[-100:]
    upload, edition = await uploads.keep(hall.store, content, name)
    return json_response(Uploaded(id=upload, edition=cast(Edition, edition)), 201)


@router.get("/api/codes/{code}")
async def find_table(request: Request, code: str) -> Response:
    return json_response({"id": await _hall(request).find(code, address_of(request))})


@router.post("/api/tables")
async def create_table(request: Request) -> Response:
    hall, caller = _hall(request), _caller(request)
    wanted = parsed(await _body(request), _NEW_TABLE, hall.limits)
    hall.allowances.tables.check(caller.address)
    if wanted.play_on:
        earlier = await hall.open(wanted.play_on.table)
        position = await hall.moments.position(earlier, wanted.play_on.move)
        wanted.edition, wanted.options = earlier.room.settings.edition, earlier.room.settings.options
        draft, tokens = setup.new_table(wanted, earlier.saved.edition, position)
    else:
        draft, tokens = setup.new_table(wanted, await uploads.edition_named(hall.store, wanted.edition))
    table = await hall.create(draft, caller.address)
    if table.room.people():
        await hall.hurry_bots(table)
    created: Created = {"id": table.id, "tokens": tokens, "table": telling.table_info(table, caller)}
    return json_response(created, 201)


@router.get("/api/tables/{table_id}")
async def read_table(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    return json_response(telling.standing(call.table, call.caller))


@router.post("/api/tables/{table_id}/actions")
async def act(request: Request, table_id: str) -> Response:
    body = await _body(request)
    call = await _call(request, table_id)
    call.seats()  # A stranger is told so, whatever they sent.
    move = parsed(body, _MOVE, call.hall.limits)
    answer = await moves.act(call, move.key, None, move)
    await call.hall.hurry_bots(call.table)
    return json_response(answer)


@router.post("/api/tables/{table_id}/commands")
async def command(request: Request, table_id: str) -> Response:
    body = await _body(request)
    call = await _call(request, table_id)
    order = parsed(body, _ORDER, call.hall.limits)
    answer = await obey(call, order.key, order.command)
    await call.hall.hurry_bots(call.table)
    return json_response(answer)


@router.get("/api/tables/{table_id}/log")
async def read_log(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    _charge_for_the_whole_game(call)
    _, log = await load(call.hall.store, table_id, telling=math.inf)
    return json_response({"log": log})


@lru_cache(maxsize=32)
def _odds_of(edition: str, jail: Literal["short", "long"]) -> bytes:
    return to_json(odds(json.loads(edition), jail))


@router.get("/api/tables/{table_id}/odds")
async def read_odds(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    jail = request.query_params.get("jail", "short")
    if jail not in ("short", "long"):
        raise Refuse("bad_request", "jail: it is short or long")
    call.hall.allowances.requests.spend(call.caller.address, _REQUESTS_FOR_A_BOARD)
    body = await asyncio.to_thread(_odds_of, json.dumps(call.table.saved.edition), jail)
    return Response(body, media_type="application/json")


@router.get("/api/tables/{table_id}/record")
async def read_record(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    if call.table.phase == "over":
        _charge_for_the_whole_game(call)
    record = await call.attempt(lambda: moves.reveal(call))
    return json_response(record, headers=_download(f"dorehami-{table_id}.json"))


@router.get("/api/tables/{table_id}/review")
async def read_review(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    reviewing = await call.hall.reviews.ask(table_id, finished(call.table), call.caller.address)
    return json_response(reviewing, 200 if reviewing["review"] else 202)


@router.get("/api/tables/{table_id}/moments/{move}")
async def read_moment(request: Request, table_id: str, move: str) -> Response:
    call = await _call(request, table_id)
    if not re.fullmatch("[0-9]{1,7}", move):
        raise Refuse("not_found")
    moves = min(int(move), finished(call.table).seq)
    call.hall.allowances.requests.spend(call.caller.address, moves / _MOVES_REPLAYED_PER_REQUEST)
    return json_response(await call.hall.moments.at(call.table, int(move)))


@router.get("/api/tables/{table_id}/qr.svg")
async def read_qr_code(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    image = io.BytesIO()
    code = segno.make_qr(telling.link(call.table, call.caller), error="m")
    code.save(image, kind="svg", dark="#16204a", light="#fffaf0", border=2, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
