"""Fines, which go to the bank, or under the house rule `parking_pot` into a pot."""

from typing import Any, final

from dorehami.engine.core.board import NOWHERE
from dorehami.engine.core.money import pay_bill
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import BANK, Bill
from dorehami.engine.monopoly.state import MonopolyState


@final
class PotBill(Bill):
    """A payment to or from the bank that also changes the pot."""

    def facts(self) -> dict[str, Any]:
        return super().facts() | {"pot": True}


def fine(
    state: MonopolyState,
    player: Player,
    amount: int,
    why: str,
    square: int = NOWHERE,
    count: int = 0,
    times: int = 0,
) -> Bill:
    if state.rules.parking_pot:
        return PotBill(player.seat, BANK, amount, why, square, count, times)
    return Bill(player.seat, BANK, amount, why, square, count, times)


def take_pot(state: MonopolyState, player: Player) -> None:
    if state.pot:
        pay_bill(state, PotBill(BANK, player.seat, state.pot, "pot", player.at))


def bill_paid(state: MonopolyState, bill: Bill) -> None:
    if isinstance(bill, PotBill):
        state.pot += bill.amount if bill.to == BANK else -bill.amount
