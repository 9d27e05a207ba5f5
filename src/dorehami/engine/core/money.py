"""Every change of cash goes through here, so that each has its event."""

from dorehami.engine.core.board import NOWHERE
from dorehami.engine.core.state import Event, State
from dorehami.engine.core.steps import POT, Bill, Debt, seat_or_none


def transfer(
    state: State,
    seat: int,
    to: int,
    amount: int,
    why: str,
    square: int = NOWHERE,
    count: int = 0,
    times: int = 0,
) -> None:
    """Moves cash that the payer is known to have. G11: the bank always has it."""
    if seat >= 0:
        state.players[seat].cash -= amount
    elif seat == POT:
        state.pot -= amount
    if to >= 0:
        state.players[to].cash += amount
    elif to == POT:
        state.pot += amount
    if state.telling:
        state.events.append(_event("paid", Bill(seat, to, amount, why, square, count, times)))


def charge(
    state: State,
    seat: int,
    to: int,
    amount: int,
    why: str,
    square: int = NOWHERE,
    count: int = 0,
    times: int = 0,
) -> None:
    """G7: a payment that cash does not cover becomes a debt, and no part of it moves."""
    if state.players[seat].cash < amount:
        bill = Bill(seat, to, amount, why, square, count, times)
        state.push(Debt(bill))
        if state.telling:
            state.events.append(_event("owes", bill))
    elif amount:
        transfer(state, seat, to, amount, why, square, count, times)


def present(state: State, bill: Bill) -> None:
    charge(state, bill.seat, bill.to, bill.amount, bill.why, bill.square, bill.count, bill.times)


def _event(code: str, bill: Bill) -> Event:
    event: Event = {
        "code": code,
        "seat": seat_or_none(bill.seat),
        "to": seat_or_none(bill.to),
        "amount": bill.amount,
        "why": bill.why,
    }
    if bill.square != NOWHERE:
        event["square"] = bill.square
    if bill.count:
        event["count"] = bill.count
    if bill.times:
        event["times"] = bill.times
    if bill.seat == POT or bill.to == POT:
        event["pot"] = True
    return event
