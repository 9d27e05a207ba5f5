"""Getting to the table: seats, settings and the start."""

from dorehami.table import codes, names, new_tables, play_now
from dorehami.table.commands.call import Call
from dorehami.table.host import FindEdition, Steps
from dorehami.table.protocol.commands import AboutSeat, AboutTable, AddBot, AddSalt, Configure, EditSeat, Join
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import Room, Seat, with_settings

_OPEN_IN_PLAY = {"pace", "hints", "decision_seconds", "auction_seconds"}


def _check_name(room: Room, seat: Seat) -> None:
    if names.looks_blank(seat.name):
        raise Refuse("bad_request", "name: it is blank")
    if names.is_among(seat.name, [other.name for other in room.seats if other is not seat]):
        raise Refuse("name_taken")


def join(call: Call, command: Join) -> None:
    name = names.plain_text(command["name"], "name")
    call.must_be_open()
    if waiting := call.room.play_now:
        play_now.join(call.room, waiting, command, call.table.now)
        return call.caller.token_hashes.add(codes.hashed(command["token"]))
    seat = Seat(name, call.room.free_mark(command.get("mark")), sender=call.caller.device_id)
    _check_name(call.room, seat)
    seat.token_hash = call.adopt(command["token"])
    call.room.sit(seat)


def salt(call: Call, command: AddSalt) -> None:
    call.must_own(index := call.chosen_seat(command))
    call.must_be_lobby()
    call.room.seats[index].salt = command["salt"]


def add_bot(call: Call, command: AddBot) -> None:
    call.must_host()
    call.must_be_open()
    taken = [seat.name for seat in call.room.seats]
    seat = new_tables.bot_seat(taken, command["bot"], command.get("name"), call.room.free_mark(None))
    _check_name(call.room, seat)
    call.room.sit(seat)
    new_tables.check_settings(call.draft)


def edit_seat(call: Call, command: EditSeat) -> None:
    call.must_be_lobby()
    seat = call.room.seat(index := call.chosen_seat(command))
    if seat.bot is None:
        call.must_own(index)
    else:
        call.must_host()
    if (level := command.get("bot")) is not None:
        if seat.bot is None:
            raise Refuse("no_such_seat")
        seat.bot = new_tables.bot_level(level)
    if (name := command.get("name")) is not None:
        seat.name = names.plain_text(name, "name")
        _check_name(call.room, seat)
    if (mark := command.get("mark")) is not None and mark != seat.mark:
        holder = next((other for other in call.room.seats if other.mark == mark), None)
        if holder is not None and holder.bot is None:
            raise Refuse("mark_taken")
        if holder is not None:
            holder.mark = seat.mark  # A bot does not mind swapping.
        seat.mark = mark


def remove(call: Call, command: AboutSeat) -> None:
    held, index = call.seats(), call.chosen_seat(command)
    if index not in held:
        call.must_host()
    call.must_be_open()
    if call.table.stored.ledger.names(call.room.seat(index).id):
        raise Refuse("has_payments")
    call.room.unseat(index)


def configure(call: Call, command: Configure) -> Steps[None]:
    call.must_host()
    room, draft, given = call.room, call.draft, command["settings"]
    settings = with_settings(room.settings, given)
    changed = {name for name, value in settings.items() if value != room.settings.get(name)}
    if changed - _OPEN_IN_PLAY:
        call.must_be_open()
    edition = (yield FindEdition(settings["edition"])) if "edition" in changed else draft.edition
    if edition["game"] != draft.edition["game"]:
        # The other game's options and time limit would not fit this one.
        settings = with_settings(room.settings, {"options": {}, "minutes": None, **given})
    room.settings = settings
    if "edition" in changed:
        draft.choose_edition(edition)
    if call.table.play is None:
        new_tables.check_settings(draft)
    elif changed & {"decision_seconds", "auction_seconds"} and draft.stored.timed_at <= draft.stored.asked_at:
        # The new clock starts now, but only once in a decision, or the host would never run out of time.
        draft.change["timed_at"] = draft.change["played"]


def start(call: Call, _: AboutTable) -> None:
    call.must_host()
    call.must_be_lobby()
    new_tables.start(call.draft, call.table.settings.random)
