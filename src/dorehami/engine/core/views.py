"""What a player may know, built from an allow-list: nothing here reads the decks or the dice to come."""

from typing import Any

from dorehami.engine.actions import BID, BUY, CHOOSE, PAY, Action
from dorehami.engine.core import auctions, playing, positions
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import Auction, Buy, Choice, Debt, seat_or_none


def decision(state: State) -> int:
    """Names the open decision. It outlasts bids and side actions, and is never used again."""
    return state.pending.id if state.stack else state.turn_decision


def pending(state: State) -> dict[str, Any] | None:
    step = state.pending
    if state.winners:
        return None
    return {"kind": step.kind, "seat": None if isinstance(step, Auction) else state.decider(), **step.facts()}


def view(state: State, seat: int) -> dict[str, Any]:
    seen = positions.write(state)
    for player in state.players:
        seen["players"][player.seat].update(worth=state.worth(player), raisable=state.raisable(player.deeds))
    seen.update(
        game=state.board.game,
        turns=state.turns,
        decision=decision(state),
        waiting=state.waiting(),
        winners=state.winners.copy(),
        ending=state.ending or None,
        time_called=state.time_called,
        trading=state.pending.allows_trading,
        dice=state.dice.copy(),
        pending=pending(state),
        offers=[offer.facts() for offer in state.offers],
    )
    seen.update(own_view(state, seat))
    step = state.pending
    if isinstance(step, Auction):
        seen["pending"]["priced_out"] = auctions.priced_out(state, step)
    state.write_view(seen)
    return seen


def own_view(state: State, seat: int) -> dict[str, Any]:
    """The part of a view that differs by seat."""
    legal: list[str] = []
    choices: dict[str, Any] = {}
    for action in playing.choices(state, seat) if seat != playing.TABLE else []:
        text, refusal = str(action), playing.refusal(state, seat, action)
        choices[text] = {"refusal": refusal or None, "cash": _cash_change(state, state.players[seat], action)}
        if not refusal:
            legal.append(text)
    return {"seat": seat_or_none(seat), "legal": legal, "choices": choices}


def _cash_change(state: State, player: Player, action: Action) -> int:
    step = state.pending
    if isinstance(step, Buy) and action.verb is BUY:
        return -step.deed.price
    if isinstance(step, Debt) and action.verb is PAY:
        return -step.bill.amount
    if isinstance(step, Choice) and action.verb is CHOOSE:
        return -step.cost(action.number)
    return -action.number if action.verb is BID else state.cash_change(player, action)
