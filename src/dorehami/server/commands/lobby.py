"""Getting to the table: seats, settings and the start."""

import unicodedata

from dorehami.server import setup, uploads
from dorehami.server.commands.call import Call
from dorehami.server.errors import Refuse
from dorehami.server.room import Room, Seat
from dorehami.server.schema import commands as wire

_OPEN_IN_PLAY = {"pace", "hints", "decision_seconds", "auction_seconds"}
# Arabic keyboards type other letters for the Persian ye and kaf, which look the same.
_LOOK_ALIKES = str.maketrans({"ي": "ی", "ى": "ی", "ك": "ک", "\u200c": None, " ": None})


def _looks(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKES)


def _check_name(room: Room, seat: Seat) -> None:
    if any(other is not seat and _looks(other.name) == _looks(seat.name) for other in room.seats):
        raise Refuse("name_taken")


def join(call: Call, command: wire.Join) -> None:
    call.must_be_open()
    seat = Seat(name=command.name, mark=call.room.free_mark(command.mark))
    _check_name(call.room, seat)
    seat.token_hash = call.adopt(command.token)
    call.room.sit(seat)


def salt(call: Call, command: wire.AddSalt) -> None:
    call.must_own(command.seat)
    call.must_be_lobby()
    call.room.seats[command.seat].salt = command.salt


def add_bot(call: Call, command: wire.AddBot) -> None:
    call.must_host()
    call.must_be_open()
    seat = setup.bot_seat(call.room, command.bot, command.name, call.room.free_mark(None))
    _check_name(call.room, seat)
    call.room.sit(seat)
    setup.check(call.draft)


def edit_seat(call: Call, command: wire.EditSeat) -> None:
    call.must_be_lobby()
    seat = call.room.seat(command.seat)
    if seat.bot is None:
        call.must_own(command.seat)
    else:
        call.must_host()
    if command.bot is not None:
        if seat.bot is None:
            raise Refuse("no_such_seat")
        seat.bot = setup.bot_level(command.bot)
    if command.name is not None:
        seat.name = command.name
        _check_name(call.room, seat)
    if command.mark is not None and command.mark != seat.mark:
        holder = next((other for other in call.room.seats if other.mark == command.mark), None)
        if holder is not None and holder.bot is None:
            raise Refuse("mark_taken")
        if holder is not None:
            holder.mark = seat.mark  # A bot does not mind swapping.
        seat.mark = command.mark


def remove(call: Call, command: wire.AboutSeat) -> None:
    if command.seat not in call.seats():
        call.must_host()
    call.must_be_open()
    call.room.seat(command.seat)
    call.room.unseat(command.seat)


async def configure(call: Call, command: wire.Configure) -> None:
    call.must_host()
    room, given = call.room, command.settings.model_dump(exclude_unset=True)
    changes = {name: value for name, value in given.items() if value != getattr(room.settings, name)}
    if changes.keys() - _OPEN_IN_PLAY:
        call.must_be_open()
    edition = call.draft.edition
    if "edition" in changes:
        edition = await uploads.edition_named(call.hall.store, changes["edition"])
    if edition["game"] != call.draft.edition["game"]:
        changes = {"options": {}, "minutes": None, **given}  # The other game's would not fit.
    changed_edition = changes.get("edition", room.settings.edition) != room.settings.edition
    room.settings = room.settings.model_copy(update=changes)
    if changed_edition:
        call.draft.choose(edition)
    if call.table.play is None:
        setup.check(call.draft)
    elif changes.keys() & {"decision_seconds", "auction_seconds"}:
        call.draft.ask_again()


def start(call: Call, _: wire.AboutTable) -> None:
    call.must_host()
    call.must_be_lobby()
    setup.start(call.draft)
