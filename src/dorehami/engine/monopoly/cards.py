"""The effects of Monopoly's cards."""

from collections.abc import Callable
from typing import Final

from dorehami.engine.core.board import Card, Kind
from dorehami.engine.core.cards import SHARED_EFFECTS
from dorehami.engine.core.money import charge_bill
from dorehami.engine.core.moving import walk
from dorehami.engine.core.state import Player
from dorehami.engine.monopoly.board import STATION, UTILITY
from dorehami.engine.monopoly.jail import send_to_jail
from dorehami.engine.monopoly.pot import fine
from dorehami.engine.monopoly.rent import land_on_deed
from dorehami.engine.monopoly.state import MonopolyState


def _repairs(state: MonopolyState, player: Player, card: Card) -> None:
    houses, hotels = state.buildings_of(player)
    amount = houses * card.numbers["house"] + hotels * card.numbers["hotel"]
    charge_bill(state, fine(state, player, amount, "repairs", count=houses, times=hotels))


def _advance_to_next(state: MonopolyState, player: Player, kind: Kind, times: int) -> None:
    walk(state, player, state.board.steps_to_kind(player.at, kind), "card")
    land_on_deed(state, player, state.board.squares[player.at], times)


def _next_station(state: MonopolyState, player: Player, card: Card) -> None:
    _advance_to_next(state, player, STATION, card.numbers["times"])


def _next_utility(state: MonopolyState, player: Player, card: Card) -> None:
    _advance_to_next(state, player, UTILITY, card.numbers["times"])


def _go_to_jail(state: MonopolyState, player: Player, card: Card) -> None:
    send_to_jail(state, player, "card")


def _jail_card(state: MonopolyState, player: Player, card: Card) -> None:
    """M9: the card, which has just gone under its deck, is kept until it is played."""
    if state.board.has_card(card):
        state.decks[card.deck].pop()
    state.jail_cards[player.seat].append(card)


EFFECTS: Final[dict[str, Callable[[MonopolyState, Player, Card], None]]] = {
    **SHARED_EFFECTS,
    "repairs": _repairs,
    "next-station": _next_station,
    "next-utility": _next_utility,
    "go-to-jail": _go_to_jail,
    "jail-card": _jail_card,
}
