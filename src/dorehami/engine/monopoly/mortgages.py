"""Mortgages, and deeds that change hands with one (M16 to M20)."""

from dorehami.engine.core.board import Square
from dorehami.engine.core.money import transfer
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import ALLOWED, Player
from dorehami.engine.core.steps import BANK, BUILDING, SELLING, Bill, Debt
from dorehami.engine.monopoly.estate import Estate
from dorehami.engine.monopoly.jail import return_card
from dorehami.engine.monopoly.steps import Lift, Lot


def mortgage_refusal(state: Estate, player: Player, deed: Square) -> str:
    if not player.deeds & deed.bit:
        return "not_yours"
    if state.mortgaged & deed.bit:
        return "mortgaged"
    if state.built & deed.set:
        return "built_on"
    return ALLOWED if state.pending.allows & SELLING else "not_now"


def mortgage(state: Estate, seat: int, deed: Square) -> None:
    transfer(state, BANK, seat, deed.half, "mortgage", deed.index)
    state.mortgaged |= deed.bit
    state.changed(deed)


def is_just_received(state: Estate, seat: int, deed: Square) -> bool:
    step = state.pending
    return isinstance(step, Lift) and step.seat == seat and step.deeds & deed.bit != 0


def lifting_cost(state: Estate, seat: int, deed: Square) -> int:
    """M16, M18: the interest on a deed just received has been paid already."""
    return deed.half if is_just_received(state, seat, deed) else deed.half + deed.interest


def unmortgage_refusal(state: Estate, player: Player, deed: Square) -> str:
    if not player.deeds & deed.bit:
        return "not_yours"
    if not state.mortgaged & deed.bit:
        return "not_mortgaged"
    if not state.pending.allows & BUILDING and not is_just_received(state, player.seat, deed):
        return "not_now"
    return ALLOWED if player.cash >= lifting_cost(state, player.seat, deed) else "short_of_cash"


def unmortgage(state: Estate, seat: int, deed: Square) -> None:
    transfer(state, seat, BANK, lifting_cost(state, seat, deed), "unmortgage", deed.index)
    state.mortgaged &= ~deed.bit
    state.changed(deed)
    step = state.pending
    if isinstance(step, Lift):
        step.drop(deed.bit)


def interest(state: Estate, deeds: int) -> int:
    return state.board.interests.of(deeds & state.mortgaged)


def settle_trade(state: Estate, offer: Offer) -> None:
    """M18: each receiver pays the interest and then chooses, the offerer first."""
    for step in state.stack:
        if isinstance(step, Lift):  # an heir in debt has traded away deeds that they were yet to choose over
            step.drop(offer.give.deeds | offer.get.deeds)
    _receive(state, offer.to, offer.give.deeds)
    _receive(state, offer.by, offer.get.deeds)


def _receive(state: Estate, seat: int, deeds: int) -> None:
    owed = interest(state, deeds)
    if owed:
        transfer(state, seat, BANK, owed, "interest")
    step = state.pending
    if deeds & state.mortgaged and not (isinstance(step, Debt) and step.seat == seat):
        state.push(Lift(seat, deeds & state.mortgaged))


def bequeath(state: Estate, player: Player, heir: int) -> None:
    """M19: the interest can itself be a debt, and the choice follows once it is paid."""
    deeds = player.deeds
    for deed in state.board.among(deeds):
        state.hand_over(deed, heir)
    state.jail_cards[heir] += state.jail_cards[player.seat]
    state.jail_cards[player.seat] = []
    state.push(Lift(heir, deeds))
    state.push(Bill(heir, BANK, interest(state, deeds), "interest"))


def repossess(state: Estate, player: Player) -> None:
    """M20: the deeds are auctioned in board order, so the last goes on the stack first."""
    while state.jail_cards[player.seat]:
        return_card(state, player.seat)
    state.mortgaged &= ~player.deeds
    for deed in reversed(state.board.among(player.deeds)):
        state.set_level(deed, 0)
        state.hand_over(deed, BANK)
        state.push(Lot(deed))
