"""Every change of cash goes through here, so that each has its event."""

from dorehami.engine.core.board import NOWHERE
from dorehami.engine.core.state import State
from dorehami.engine.core.steps import BANK, Bill, Debt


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
    if seat != BANK:
        state.players[seat].cash -= amount
    if to != BANK:
        state.players[to].cash += amount
    if state.emits_events:
        state.events.append({"code": "paid", **Bill(seat, to, amount, why, square, count, times).facts()})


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
    """Does as `charge_bill` does, but spares making a bill for the usual payment, which cash covers."""
    if state.players[seat].cash < amount:
        charge_bill(state, Bill(seat, to, amount, why, square, count, times))
    elif amount:
        transfer(state, seat, to, amount, why, square, count, times)


def charge_bill(state: State, bill: Bill) -> None:
    """G7: a payment that cash does not cover becomes a debt, and no part of it moves."""
    if state.players[bill.seat].cash < bill.amount:
        state.push(Debt(bill))
        if state.emits_events:
            state.events.append({"code": "owes", **bill.facts()})
    elif bill.amount:
        pay_bill(state, bill)


def pay_bill(state: State, bill: Bill) -> None:
    transfer(state, bill.seat, bill.to, bill.amount, bill.why, bill.square, bill.count, bill.times)
    if state.emits_events:
        state.events[-1].update(bill.facts())  # A game's own kind of bill may say more.
    state.bill_paid(bill)
