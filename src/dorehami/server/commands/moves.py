"""Playing: actions, dry runs, advice, undo, and the table's own `time` and `extend`."""

import asyncio
from typing import cast

from dorehami.server.commands.call import Call
from dorehami.server.draft import can_extend
from dorehami.server.errors import RULES_REFUSE, Refuse
from dorehami.server.play import UNDO, Entry, Play
from dorehami.server.schema import commands as wire
from dorehami.server.schema.game import Hint, Plans
from dorehami.server.schema.messages import Answer

# These answer no decision, so they cannot be late for one.
_ON_THE_SIDE = {"offer", "accept", "reject", "withdraw", "build", "sell", "mortgage", "unmortgage", "resign"}
_REFUSALS_KEPT = 256


async def act(call: Call, key: str, seat: int, move: wire.Move) -> Answer:
    call.must_own(seat)
    table = call.table
    if (seq := table.saved.keys.get((seat, key))) is not None:
        return {"seq": seq}
    attempt = (seat, key, f"{move.action} {move.dice} {move.cards}")
    if attempt in table.refused:
        raise table.refused[attempt].with_traceback(None)
    try:
        seq = _play(call, key, seat, move)
    except Refuse as refuse:
        if refuse.status == RULES_REFUSE:
            table.refused[attempt] = refuse
            if len(table.refused) > _REFUSALS_KEPT:
                del table.refused[next(iter(table.refused))]
        raise
    await table.commit(call.draft)
    return {"seq": seq}


def _play(call: Call, key: str, seat: int, move: wire.Move) -> int:
    room, play = call.room, call.draft.started
    verb, *rest = move.action.split() or [""]
    if room.paused:
        raise Refuse("paused")
    if move.decision not in (None, play.decision) and verb not in _ON_THE_SIDE:
        raise Refuse("late")
    if verb == "accept" and len(rest) == 1:
        raise Refuse("needs_offer_id")
    if (move.dice or move.cards) and not play.banker:
        raise Refuse("not_banker")
    action = " ".join([verb, *rest])
    seq = call.draft.move(
        Entry(seat=seat, action=action, by="player", key=key, dice=move.dice, cards=move.cards)
    )
    if verb == "offer":
        call.hall.allowances.offers.spend((call.table.id, seat))
    if room.seats[seat].stand_in and seat in play.game.waiting:
        room.asked_at = room.played
    room.dismiss_stand_in(seat)
    return seq


def check(call: Call, command: wire.Check) -> Answer:
    call.must_own(command.seat)
    if code := call.draft.started.game.refusal(command.seat, command.action):
        raise Refuse(code)
    return {}


async def advise(call: Call, command: wire.Advise) -> Answer:
    call.must_own(command.seat)
    if command.type == "hint" and not call.room.settings.hints:
        raise Refuse("hints_off")
    return await asyncio.to_thread(
        _hint if command.type == "hint" else _plans, call.draft.started, command.seat
    )


def _hint(play: Play, seat: int) -> Answer:
    from dorehami.bots import advice

    hint = cast(Hint | None, advice.hint(play.game, seat))
    if hint is not None:
        hint["action"] = play.named(seat, hint["action"])
    return {"hint": hint}


def _plans(play: Play, seat: int) -> Answer:
    from dorehami.bots import advice

    plans = {"cash": advice.cash_plan(play.game, seat), "build": advice.build_plans(play.game, seat)}
    return {"plans": cast(Plans, plans)}


def undo(call: Call, command: wire.Undo) -> None:
    seat = call.seats()[0]
    if call.room.paused:
        raise Refuse("paused")
    if command.seq != call.draft.started.seq:
        raise Refuse("late")
    call.draft.move(Entry(seat=seat, action=UNDO, by="table"))


def call_time(call: Call, _: wire.AboutTable) -> None:
    call.must_host()
    call.must_be_playing()
    if call.draft.started.clock_can_end_it():
        call.draft.move(Entry(seat=None, action="time", by="table"))


def extend(call: Call, _: wire.AboutTable) -> None:
    call.must_host()
    if not can_extend(call.table.room, call.table.play):
        raise Refuse("cannot_extend")
    call.draft.move(Entry(seat=None, action="extend", by="table"))


def finish(call: Call, _: wire.AboutTable) -> None:
    call.must_host()
    if call.table.phase != "over":
        raise Refuse("not_over")
    call.room.sealed = True


async def reveal(call: Call) -> object:
    """The record. It holds the secret, so a game cannot be extended once it has been given out."""
    table = call.table
    async with table.lock:
        if table.play is None or table.phase != "over":
            raise Refuse("not_over")
        if can_extend(table.room, table.play) and not table.play.banker:
            if any(map(table.presence.connected, table.room.seats)):
                raise Refuse("may_extend")
            call.room.sealed = True
            await table.commit(call.draft)
        return table.play.game.record()
