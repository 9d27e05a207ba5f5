"""Who holds a seat: the host, stand-ins, and moving to another device."""

import time

from dorehami.server import codes
from dorehami.server.commands.call import Call
from dorehami.server.errors import Refuse
from dorehami.server.schema import commands as wire
from dorehami.server.schema.messages import Answer

_HANDOVER_SECONDS = 600


def make_host(call: Call, command: wire.AboutSeat) -> None:
    call.must_host()
    call.room.person(command.seat)
    call.room.host = command.seat


async def move_seat(call: Call, seat: int) -> Answer:
    call.must_own(seat)
    code = call.room.seats[seat].offer_handover(_HANDOVER_SECONDS)
    await call.table.commit(call.draft)
    return {"code": code}


def claim(call: Call, command: wire.Claim) -> None:
    wrong_codes = call.hall.allowances.wrong_codes
    wrong_codes.check(call.caller.address)
    code_hash = codes.hashed(codes.typed_code(command.code))
    for seat in call.room.seats:
        if seat.handover and seat.handover.code_hash == code_hash and time.time() < seat.handover.expires:
            seat.token_hash, seat.handover = call.adopt(command.token), None
            return
    wrong_codes.spend(call.caller.address)
    raise Refuse("bad_code")


def vote(call: Call, command: wire.AboutSeat) -> None:
    voters = set(call.seats()) - {command.seat}
    call.must_be_playing()
    room, seat = call.room, call.room.person(command.seat)
    if seat.stand_in:
        return
    if not voters or command.seat not in call.table.votable:
        raise Refuse("not_gone")
    seat.votes = sorted({*seat.votes, *voters})
    # Someone who has a stand-in of their own cannot be waited for to vote.
    here = call.table.presence.overall.here
    present = {index for index in room.people() if index in here and not room.seats[index].stand_in}
    if 2 * len(seat.votes) > len({*present, *seat.votes} - {command.seat}):
        seat.stand_in, seat.votes = True, []


def step_away(call: Call, command: wire.AboutSeat) -> None:
    call.must_own(command.seat)
    call.must_be_playing()
    if call.room.settings.banker:
        raise Refuse("no_bots")
    call.room.seats[command.seat].stand_in = True


def come_back(call: Call, command: wire.AboutSeat) -> None:
    call.must_own(command.seat)
    call.draft.dismiss_stand_in(command.seat)
