"""Who holds a seat: the host, stand-ins, and moving to another device."""

from dorehami.table import codes
from dorehami.table.commands.call import Call
from dorehami.table.protocol.commands import AboutSeat, Claim
from dorehami.table.protocol.messages import Answer
from dorehami.table.protocol.refusals import Refuse

_HANDOVER_SECONDS = 600


def make_host(call: Call, command: AboutSeat) -> None:
    call.must_host()
    call.room.person(command["seat"])
    call.room.host = command["seat"]


def move_seat(call: Call, command: AboutSeat) -> Answer:
    call.must_own(command["seat"])
    table, seat = call.table, call.room.seats[command["seat"]]
    call.changed = True
    return {"code": seat.open_handover(table.settings.random, table.now.unix + _HANDOVER_SECONDS)}


def claim(call: Call, command: Claim) -> None:
    code_hash = codes.hashed(codes.typed_code(command["code"]))
    for seat in call.room.seats:
        if (
            seat.handover
            and seat.handover.code_hash == code_hash
            and call.table.now.unix < seat.handover.expires
        ):
            seat.token_hash, seat.handover = call.adopt(command["token"]), None
            return
    raise Refuse("bad_code")


def vote(call: Call, command: AboutSeat) -> None:
    voters = set(call.seats()) - {command["seat"]}
    call.must_be_playing()
    room, seat = call.room, call.room.person(command["seat"])
    if seat.stand_in:
        return
    if not voters or command["seat"] not in call.table.votable:
        raise Refuse("not_gone")
    seat.votes = sorted({*seat.votes, *voters})
    # Someone who has a stand-in of their own cannot be waited for to vote.
    here = call.table.presence.overall.here
    present = {index for index in room.people() if index in here and not room.seats[index].stand_in}
    if 2 * len(seat.votes) > len({*present, *seat.votes} - {command["seat"]}):
        seat.stand_in, seat.votes = True, []


def step_away(call: Call, command: AboutSeat) -> None:
    call.must_own(command["seat"])
    call.must_be_playing()
    if call.room.settings["banker"]:
        raise Refuse("no_bots")
    call.room.seats[command["seat"]].stand_in = True


def come_back(call: Call, command: AboutSeat) -> None:
    call.must_own(command["seat"])
    call.draft.dismiss_stand_in(command["seat"])
