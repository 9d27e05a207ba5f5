"""The HTTP routes. `docs/http.md` describes them."""

import asyncio
import io

import segno
from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter
from pydantic_core import to_json

from dorehami.server import codes, setup, telling
from dorehami.server.catalog import catalog
from dorehami.server.commands import moves, obey
from dorehami.server.commands.call import Call
from dorehami.server.hall import Hall
from dorehami.server.play import story
from dorehami.server.presence import Caller
from dorehami.server.schema.commands import KeyedMove, NewTable, Order
from dorehami.server.schema.fields import MAX_SEATS
from dorehami.server.schema.messages import Created
from dorehami.server.table import storing
from dorehami.server.web.guard import json_response
from dorehami.server.web.reading import body_of, parsed
from dorehami.server.web.site import Site, address_of

router = APIRouter()

_NEW_TABLE, _MOVE, _ORDER = TypeAdapter(NewTable), TypeAdapter(KeyedMove), TypeAdapter(Order)
# A whole game is dearer to send than its state: this many of its moves count as one request.
_MOVES_PER_REQUEST = 10


def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def _caller(request: Request) -> Caller:
    site: Site = request.app.state.site
    scheme, _, tokens = request.headers.get("authorization", "").partition(" ")
    given = tokens.replace(",", " ").split()[-2 * MAX_SEATS :] if scheme.lower() == "bearer" else []
    return Caller(address_of(request), site.base_url(request), set(map(codes.hashed, given)))


async def _call(request: Request, table_id: str) -> Call:
    hall, caller = _hall(request), _caller(request)
    table = await hall.open(table_id)
    table.presence.visit({seat.token_hash for seat in table.room.seats} & caller.token_hashes)
    table.announce()
    return Call(hall, table, caller)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health() -> Response:
    return json_response({"ok": True})


@router.get("/api/catalog")
async def read_catalog() -> Response:
    return json_response(catalog())


@router.get("/api/editions/{name}")
async def read_edition(name: str) -> Response:
    return json_response(setup.built_in(name))


@router.get("/api/codes/{code}")
async def find_table(request: Request, code: str) -> Response:
    return json_response({"id": await _hall(request).find(code, address_of(request))})


@router.post("/api/tables")
async def create_table(request: Request) -> Response:
    hall, caller = _hall(request), _caller(request)
    draft, tokens = setup.new_table(parsed(await body_of(request, hall.limits), _NEW_TABLE, hall.limits))
    table = await hall.create(draft, caller.address)
    if table.room.people():
        await hall.catch_up(table)
    created: Created = {"id": table.id, "tokens": tokens, "table": telling.table_info(table, caller)}
    return json_response(created, 201)


@router.get("/api/tables/{table_id}")
async def read_table(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    return json_response(telling.standing(call.table, call.caller))


@router.post("/api/tables/{table_id}/actions")
async def act(request: Request, table_id: str) -> Response:
    body = await body_of(request, _hall(request).limits)
    call = await _call(request, table_id)
    seat = call.seats()[0]
    move = parsed(body, _MOVE, call.hall.limits)
    async with call.table.lock:
        answer = await moves.act(call, move.key, seat, move)
    await call.hall.catch_up(call.table)
    return json_response(answer)


@router.post("/api/tables/{table_id}/commands")
async def command(request: Request, table_id: str) -> Response:
    body = await body_of(request, _hall(request).limits)
    call = await _call(request, table_id)
    order = parsed(body, _ORDER, call.hall.limits)
    answer = await obey(call, order.key, order.command)
    await call.hall.catch_up(call.table)
    return json_response(answer)


@router.get("/api/tables/{table_id}/log")
async def read_log(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    play = call.table.play
    with storing():
        stored = await call.hall.store.load(table_id) if play else None
    if play is None or stored is None:
        return json_response({"log": []})
    call.hall.allowances.requests.spend(call.caller.address, play.seq / _MOVES_PER_REQUEST)
    body = await asyncio.to_thread(lambda: to_json({"log": story(stored.log, play.banker)}))
    return Response(body, media_type="application/json")


@router.get("/api/tables/{table_id}/record")
async def read_record(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    download = {"Content-Disposition": f'attachment; filename="dorehami-{call.table.id}.json"'}
    return json_response(await moves.reveal(call), headers=download)


@router.get("/api/tables/{table_id}/qr.svg")
async def read_qr_code(request: Request, table_id: str) -> Response:
    call = await _call(request, table_id)
    image = io.BytesIO()
    code = segno.make_qr(telling.link(call.table, call.caller), error="m")
    code.save(image, kind="svg", dark="#16204a", light="#fffaf0", border=2, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
