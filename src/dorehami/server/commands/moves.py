"""Playing: actions, dry runs, advice, undo, and the table's own `time` and `extend`."""

import asyncio
from typing import cast

from dorehami.bots import advice
from dorehami.game.shapes import Hint, Plans
from dorehami.server.commands.call import Call
from dorehami.server.draft import can_extend
from dorehami.server.errors import RULES_REFUSE, Refuse
from dorehami.server.play import UNDO, Entry, Play, by_the_table
from dorehami.server.schema import commands as wire
from dorehami.server.schema.messages import Answer
from dorehami.server.table import record_of

# These answer no decision, so they cannot be late for one.
_ON_THE_SIDE = {"offer", "accept", "reject", "withdraw", "build", "sell", "mortgage", "unmortgage", "resign"}
_ENDLESS = {"offer", "build", "unmortgage"}
_REFUSALS_KEPT = 64
_REQUESTS_FOR_ADVICE = 10


async def act(call: Call, key: str, seat: int | None, move: wire.Move) -> Answer:
    """With no `seat`, for the first that the caller holds."""
    table = call.table
    attempt: tuple[int, str, str] | None = None

    async def play_once() -> Answer:
        nonlocal attempt
        mover = call.seats()[0] if seat is None else seat
        call.must_own(mover)
        if (seq := table.saved.seq_of(mover, key)) is None:
            attempt = (mover, key, f"{move.action} {move.dice} {move.cards}")
            if attempt in table.refused:
                raise Refuse(**table.refused[attempt])
            seq = _play(call, key, mover, move)
            await table.commit(call.draft)
        return {"seq": seq}

    try:
        return await call.attempt(play_once)
    except Refuse as refuse:
        if attempt and refuse.status == RULES_REFUSE:
            table.refused[attempt] = refuse.refusal
            if len(table.refused) > _REFUSALS_KEPT:
                del table.refused[next(iter(table.refused))]
        raise


def _play(call: Call, key: str, seat: int, move: wire.Move) -> int:
    draft, play = call.draft, call.draft.started
    verb, *rest = move.action.split() or [""]
    if draft.room.paused:
        raise Refuse("paused")
    if move.decision is not None and move.decision != play.seen["decision"] and verb not in _ON_THE_SIDE:
        raise Refuse("late")
    if verb == "accept" and len(rest) == 1:
        raise Refuse("needs_offer_id")
    entry: Entry = {"seat": seat, "action": " ".join([verb, *rest]), "by": "player", "key": key}
    if move.dice or move.cards:
        if not play.banker:
            raise Refuse("not_banker")
        entry["dice"], entry["cards"] = move.dice, move.cards
    if verb == "offer":
        call.hall.allowances.offers.check((call.table.id, seat))
    seq = draft.move(entry)
    if verb == "offer":
        call.hall.allowances.offers.spend((call.table.id, seat))
    if seq >= call.hall.limits.moves:
        _wind_up(call, verb)
    draft.dismiss_stand_in(seat)
    return seq


def _wind_up(call: Call, verb: str) -> None:
    """A game that has reached the most moves ends on time, and takes no move that could go on for ever."""
    if verb in _ENDLESS:
        raise Refuse(
            "too_large", f"A game has at most {call.hall.limits.moves:.0f} moves: play out this round."
        )
    if call.draft.started.clock_can_end_it():
        call.draft.move(by_the_table("time"))


def check(call: Call, command: wire.Check) -> Answer:
    call.must_own(command.seat)
    if code := call.draft.started.game.refusal(command.seat, command.action):
        raise Refuse(code)
    return {}


async def advise(call: Call, command: wire.Advise) -> Answer:
    call.must_own(command.seat)
    if command.type == "hint" and not call.table.room.settings.hints:
        raise Refuse("hints_off")
    call.hall.allowances.requests.spend(call.caller.address, _REQUESTS_FOR_ADVICE)
    return await asyncio.to_thread(
        _hint if command.type == "hint" else _plans, call.draft.edit_play(), command.seat
    )


def _hint(play: Play, seat: int) -> Answer:
    hint = cast(Hint | None, advice.hint(play.game, seat))
    if hint is not None:
        hint["action"] = play.named(seat, hint["action"])
    return {"hint": hint}


def _plans(play: Play, seat: int) -> Answer:
    plans = {"cash": advice.cash_plan(play.game, seat), "build": advice.build_plans(play.game, seat)}
    return {"plans": cast(Plans, plans)}


def undo(call: Call, command: wire.Undo) -> None:
    seat = call.seats()[0]
    if not call.draft.started.banker:
        raise Refuse("cannot_undo")
    if call.table.room.paused:
        raise Refuse("paused")
    if command.seq != call.draft.started.seq:
        raise Refuse("late")
    call.draft.move(by_the_table(UNDO, seat))


def call_time(call: Call, _: wire.AboutTable) -> None:
    call.must_host()
    call.must_be_playing()
    if call.draft.started.clock_can_end_it():
        call.draft.move(by_the_table("time"))


def extend(call: Call, _: wire.AboutTable) -> None:
    call.must_host()
    if not can_extend(call.table.room, call.table.play, call.table.saved.played):
        raise Refuse("cannot_extend")
    call.draft.move(by_the_table("extend"))


def finish(call: Call, _: wire.AboutTable) -> None:
    call.must_host()
    if call.table.phase != "over":
        raise Refuse("not_over")
    call.room.sealed = True


async def reveal(call: Call) -> object:
    """The record. It holds the secret, so a game cannot be extended once it has been given out."""
    table = call.table
    if table.play is None or table.phase != "over":
        raise Refuse("not_over")
    if can_extend(table.room, table.play, table.saved.played) and not table.play.banker:
        if table.presence.overall.live:
            raise Refuse("may_extend")
        call.room.sealed = True
        await table.commit(call.draft)
    return await record_of(table.store, table.id)
