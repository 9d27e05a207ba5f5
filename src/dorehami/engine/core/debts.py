"""Going bankrupt, and resigning."""

from dorehami.engine.core.money import charge_bill, transfer
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import BANK, Debt, seat_or_none
from dorehami.engine.core.turns import win


def can_pay(state: State, player: Player, debt: Debt) -> bool:
    """G7: a debtor can pay if raising all the cash that they can would cover the debt."""
    return state.means(player) >= debt.bill.amount


def resign(state: State, player: Player) -> None:
    """G13: a debtor who cannot pay goes bankrupt; anyone else pays up and leaves all to the bank."""
    debt = state.pending
    if isinstance(debt, Debt):
        if not can_pay(state, player, debt):
            go_out(state, player, debt.bill.to, "bankrupt")
            return
        if player.cash < debt.bill.amount:
            state.liquidate(player)
        charge_bill(state, debt.bill)
    go_out(state, player, BANK, "resigned")


def go_out(state: State, player: Player, creditor: int, why: str) -> None:
    seat = player.seat
    if state.emits_events:
        state.events.append({"code": "went_out", "seat": seat, "to": seat_or_none(creditor), "why": why})
    # G8, G9: what was still to come for this player is dropped.
    state.stack = [step for step in state.stack if not step.concerns(seat)]
    for offer in state.offers:
        if offer.by == seat or offer.to == seat:
            state.close_offer(offer, "lapsed", offer.by)
    if creditor != BANK:
        state.liquidate(player)
    if player.cash:
        transfer(state, seat, creditor, player.cash, "estate")
    player.out = True
    state.changes += 1
    state.forfeit(player, creditor)
    left = state.others(seat)
    if len(left) == 1:
        win(state, [left[0].seat], "bankruptcy")  # G12: nothing else that is pending is settled.
