"""The HTTP routes of tournaments. `docs/tournaments.md` describes them."""

import re
from dataclasses import replace
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from dorehami.circles.tournaments import views
from dorehami.circles.tournaments.protocol import Entry, NewTournament, NextRound, Ruling
from dorehami.server.http.guard import json_response
from dorehami.server.http.reading import body_of, parsed
from dorehami.server.http.routes import attachment, qr_code, tables_of, visitor_of
from dorehami.server.tournaments import spreadsheet
from dorehami.server.tournaments.hosting import Tournaments
from dorehami.server.validation import validator
from dorehami.table import codes
from dorehami.table.protocol.refusals import Refuse
from dorehami.translation import ENGLISH, languages

T = TypeVar("T")

router = APIRouter()

_NEW_TOURNAMENT: TypeAdapter[NewTournament] = validator(NewTournament)
_NEXT_ROUND: TypeAdapter[NextRound] = validator(NextRound)
_ENTRY: TypeAdapter[Entry] = validator(Entry)
_RULING: TypeAdapter[Ruling] = validator(Ruling)
# The longest names of 64 entrants do not fit in one usual message, once JSON has escaped them.
_MESSAGES_FOR_ENTRANTS = 4
_REQUESTS_FOR_A_SPREADSHEET = 100


def _tournaments(request: Request) -> Tournaments:
    tournaments: Tournaments = request.app.state.tournaments
    return tournaments


async def _sent(request: Request, shape: TypeAdapter[T], messages: int = 1) -> T:
    limits = tables_of(request).limits
    limits = replace(limits, message_bytes=messages * limits.message_bytes)
    return parsed(await body_of(request, limits.message_bytes) or b"{}", shape, limits)


@router.post("/api/tournaments")
async def create_tournament(request: Request) -> Response:
    wanted = await _sent(request, _NEW_TOURNAMENT, _MESSAGES_FOR_ENTRANTS)
    if "edition" not in wanted:
        raise Refuse("bad_request", "edition: Field required")
    return json_response(await _tournaments(request).create(wanted, visitor_of(request)), 201)


@router.get("/api/tournaments/{tournament_id}")
async def read_tournament(request: Request, tournament_id: str) -> Response:
    return json_response(await _tournaments(request).read(tournament_id, visitor_of(request)))


@router.post("/api/tournaments/{tournament_id}/rounds")
async def start_round(request: Request, tournament_id: str) -> Response:
    tournaments, visitor = _tournaments(request), visitor_of(request)
    await tournaments.must_organise(tournament_id, visitor)
    after = (await _sent(request, _NEXT_ROUND)).get("after")
    return json_response(await tournaments.start_round(tournament_id, after, visitor), 201)


@router.post("/api/tournaments/{tournament_id}/entrants")
async def join(request: Request, tournament_id: str) -> Response:
    entry = await _sent(request, _ENTRY)
    return json_response(await _tournaments(request).join(tournament_id, entry, visitor_of(request)), 201)


@router.post("/api/tournaments/{tournament_id}/rulings")
async def rule(request: Request, tournament_id: str) -> Response:
    tournaments, visitor = _tournaments(request), visitor_of(request)
    await tournaments.must_organise(tournament_id, visitor)
    return json_response(await tournaments.rule(tournament_id, await _sent(request, _RULING), visitor))


@router.get("/api/tournaments/{tournament_id}/standings.xlsx")
async def read_spreadsheet(request: Request, tournament_id: str) -> Response:
    tables, visitor = tables_of(request), visitor_of(request)
    language = request.query_params.get("lang", ENGLISH)
    if language not in languages():
        raise Refuse("bad_request", f"lang: it is one of {', '.join(languages())}")
    info = await _tournaments(request).read(tournament_id, visitor)
    tables.allowances.requests.spend(visitor.address, _REQUESTS_FOR_A_SPREADSHEET)
    content = await tables.jobs.boards.run(visitor.address, partial(spreadsheet.xlsx_bytes, info, language))
    return Response(
        content,
        headers=attachment(f"dorehami-{tournament_id}.xlsx"),
        media_type="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    )


@router.get("/api/tournaments/{tournament_id}/qr.svg")
async def read_qr_code(request: Request, tournament_id: str) -> Response:
    """It draws whatever code it is given, so that it cannot be used to find the right one."""
    code = request.query_params.get("code", "")
    if not re.fullmatch(codes.ID_PATTERN, tournament_id):
        raise Refuse("no_tournament")
    if not re.fullmatch("[0-9]{0,9}", code):
        raise Refuse("bad_request", "code: it is up to nine digits")
    links = views.links(tournament_id, visitor_of(request))
    return qr_code(request, [f"{link}#{code}" if code else link for link in links])
