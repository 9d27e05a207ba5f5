"""The routes of players and circles. `docs/circles.md` describes them."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from dorehami.circles import circle_commands, following, players, views
from dorehami.circles.documents import Documents
from dorehami.circles.layout import Player
from dorehami.circles.protocol import CircleCommand, NewCircle, NewPlayer, PlayerCommand
from dorehami.editions import Edition
from dorehami.server.http.guard import json_response
from dorehami.server.http.reading import bearer_tokens, body_of, parsed
from dorehami.server.http.routes import tables_of
from dorehami.server.http.site import address_of
from dorehami.server.validation import validator
from dorehami.table import codes
from dorehami.table.protocol.commands import Settings
from dorehami.table.protocol.refusals import Refuse

T = TypeVar("T")

router = APIRouter()

_NEW_PLAYER: TypeAdapter[NewPlayer] = validator(NewPlayer)
_PLAYER_COMMAND: TypeAdapter[PlayerCommand] = validator(PlayerCommand)
_NEW_CIRCLE: TypeAdapter[NewCircle] = validator(NewCircle)
_CIRCLE_COMMAND: TypeAdapter[CircleCommand] = validator(CircleCommand)
_REQUESTS_FOR_AN_EXPORT = 100


async def _change(request: Request, shape: TypeAdapter[T]) -> T:
    tables = tables_of(request)
    tables.allowances.circle_changes.spend(address_of(request))
    return parsed(await body_of(request, tables.limits.message_bytes), shape, tables.limits)


async def _as_player(request: Request, work: Callable[[Documents, Player], T]) -> T:
    hashes = list(map(codes.hashed, bearer_tokens(request)))
    run = tables_of(request).circles.run
    return await run(address_of(request), lambda kept: work(kept, players.signed_in(kept, hashes)))


async def _usual_edition(request: Request, usual: Settings) -> Edition:
    name = circle_commands.edition_wanted(usual)
    return await tables_of(request).uploads.edition_for_a_game(name, address_of(request))


def _spend_on_something_new(request: Request) -> None:
    tables_of(request).allowances.check_room_for_more(address_of(request))
    tables_of(request).allowances.players.spend(address_of(request))


def _base_url(request: Request) -> str:
    base_url: str = request.app.state.site.base_urls(request)[0]
    return base_url


def _checked(circle_id: str) -> str:
    if not re.fullmatch("[0-9a-f]{1,64}", circle_id):
        raise Refuse("not_found")
    return circle_id


def _number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text is not None and not re.fullmatch("[0-9]{1,9}", text):
        raise Refuse("bad_request", f"{name}: it is a whole number")
    return None if text is None else int(text)


def _private(value: object) -> Response:
    response = json_response(value)
    response.headers["Cache-Control"] = "no-store"
    return response


@router.post("/api/players")
async def create_player(request: Request) -> Response:
    wanted = await _change(request, _NEW_PLAYER)
    _spend_on_something_new(request)
    create = partial(players.create, wanted=wanted)
    return json_response(await tables_of(request).circles.run(address_of(request), create), 201)


@router.get("/api/me")
async def read_me(request: Request) -> Response:
    return _private(await _as_player(request, partial(views.me, base_url=_base_url(request))))


@router.get("/api/me/export")
async def export_me(request: Request) -> Response:
    kept = await _as_player(request, players.everything_about)
    tables_of(request).allowances.requests.charge(address_of(request), _REQUESTS_FOR_AN_EXPORT)
    return _private(kept)


@router.post("/api/me/commands")
async def command_about_me(request: Request) -> Response:
    command = await _change(request, _PLAYER_COMMAND)
    if command["type"] != "follow":
        return json_response(await _as_player(request, partial(players.obey, command=command)))
    tables, address = tables_of(request), address_of(request)
    await _as_player(request, lambda *_: None)  # A stranger must not have a game played back.
    outcome = await tables.circles.outcome(await tables.open(command["table"], address), address)
    answer = await _as_player(request, partial(following.follow, command=command, outcome=outcome))
    tables.endings.tell_soon()
    return json_response(answer)


@router.post("/api/circles")
async def create_circle(request: Request) -> Response:
    wanted = await _change(request, _NEW_CIRCLE)
    _spend_on_something_new(request)
    edition = await _usual_edition(request, wanted["usual"])
    create = partial(circle_commands.create, wanted=wanted, edition=edition)
    return json_response(await _as_player(request, create), 201)


@router.get("/api/circles/{circle_id}")
async def read_circle(request: Request, circle_id: str) -> Response:
    read = partial(
        views.circle_info,
        circle_id=_checked(circle_id),
        number=_number(request, "season"),
        before=_number(request, "before"),
        base_url=_base_url(request),
    )
    return _private(await _as_player(request, read))


@router.post("/api/circles/{circle_id}/commands")
async def command_about_circle(request: Request, circle_id: str) -> Response:
    command = await _change(request, _CIRCLE_COMMAND)
    if command["type"] == "peek":
        peek = partial(circle_commands.peek, circle_id=_checked(circle_id), command=command)
        return json_response(await tables_of(request).circles.run(address_of(request), peek))
    edition = await _usual_edition(request, command["usual"]) if command["type"] == "set_usual" else None
    obey = partial(circle_commands.obey, circle_id=_checked(circle_id), command=command, edition=edition)
    return json_response(await _as_player(request, obey))
