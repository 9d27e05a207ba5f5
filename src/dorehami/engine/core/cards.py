"""Drawing a card, and the effects that both games have."""

from collections.abc import Callable
from typing import Final

from dorehami.engine.core.board import NOWHERE, Card
from dorehami.engine.core.money import charge_bill, transfer
from dorehami.engine.core.moving import move
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import BANK, Bill, Choice


def draw(state: State, player: Player, index: int) -> None:
    """G4: a drawn card goes under its deck and is obeyed at once."""
    deck, name = state.decks[index], state.board.deck_names[index]
    another = state.chance.another_card()
    if another is None:
        card = deck.pop(state.chance.draw(name, deck))
        deck.append(card)
    else:
        card = Card(index, another.data, state.board.deck_names)
    if state.emits_events:
        state.events.append({"code": "drew", "seat": player.seat, "deck": name, "card": card.id})
    state.apply_card(player, card)


def steps_of(state: State, player: Player, card: Card) -> int:
    """How far an `advance` or a `back` card moves the player. Steps back are negative."""
    to = card.numbers.get("to", NOWHERE)
    if card.effect == "back":
        return -(card.numbers["steps"] if to == NOWHERE else state.board.steps_to(to, player.at))
    return card.numbers["steps"] if to == NOWHERE else state.board.steps_to(player.at, to)


def _move(state: State, player: Player, card: Card) -> None:
    move(state, player, steps_of(state, player, card), "card")


def _roll_again(state: State, player: Player, card: Card) -> None:
    """Doubles set the same flag, so one roll earns at most one more."""
    state.may_roll = True


def _pay(state: State, player: Player, card: Card) -> None:
    charge_bill(state, state.fine(player, card.numbers["amount"], "card", NOWHERE))


def _pay_or_draw(state: State, player: Player, card: Card) -> None:
    bill = state.fine(player, card.numbers["amount"], "card", NOWHERE)
    state.push(Choice(bill, None, deck=state.board.deck_names[card.draw]))


def _collect(state: State, player: Player, card: Card) -> None:
    transfer(state, BANK, player.seat, card.numbers["amount"], "card")


def _collect_each(state: State, player: Player, card: Card) -> None:
    """G8: players pay one at a time, so the first in order goes on the stack last."""
    for other in reversed(state.others(player.seat)):
        state.push(Bill(other.seat, player.seat, card.numbers["amount"], "card"))


def _pay_each(state: State, player: Player, card: Card) -> None:
    for other in reversed(state.others(player.seat)):
        state.push(Bill(player.seat, other.seat, card.numbers["amount"], "card"))


SHARED_EFFECTS: Final[dict[str, Callable[[State, Player, Card], None]]] = {
    "advance": _move,
    "back": _move,
    "roll-again": _roll_again,
    "pay": _pay,
    "pay-or-draw": _pay_or_draw,
    "collect": _collect,
    "collect-each": _collect_each,
    "pay-each": _pay_each,
}
