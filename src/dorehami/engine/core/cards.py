"""Drawing a card, and the effects that both games have."""

from collections.abc import Callable
from typing import Final

from dorehami.engine.core.board import Card
from dorehami.engine.core.money import transfer
from dorehami.engine.core.moving import move
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import BANK, Bill


def draw(state: State, player: Player) -> None:
    """G4: a drawn card goes under its deck and is obeyed at once."""
    index = state.board.squares[player.at].deck
    deck, name = state.decks[index], state.board.deck_names[index]
    card = deck.pop(state.chance.draw(name, deck))
    deck.append(card)
    if state.emits_events:
        state.events.append({"code": "drew", "seat": player.seat, "deck": name, "card": card.id})
    state.apply_card(player, card)


def _advance(state: State, player: Player, card: Card) -> None:
    move(state, player, state.board.steps_to(player.at, card.numbers["to"]), "card")


def _back(state: State, player: Player, card: Card) -> None:
    move(state, player, -card.numbers["steps"], "card")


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
    "advance": _advance,
    "back": _back,
    "collect": _collect,
    "collect-each": _collect_each,
    "pay-each": _pay_each,
}
