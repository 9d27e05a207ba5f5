"""The effects of Championspoly's cards."""

from collections.abc import Callable
from typing import Final

from dorehami.engine.bitsets import count
from dorehami.engine.championspoly.bench import send_to_bench
from dorehami.engine.championspoly.board import CUP
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import Card
from dorehami.engine.core.cards import SHARED_EFFECTS
from dorehami.engine.core.money import charge, transfer
from dorehami.engine.core.moving import move
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import BANK


def _pay_per_club(state: ChampionspolyState, player: Player, card: Card) -> None:
    clubs = count(player.deeds)
    charge(state, player.seat, BANK, clubs * card.numbers["amount"], "per_club", count=clubs)


def _collect_per_club(state: ChampionspolyState, player: Player, card: Card) -> None:
    _collect_for(state, player, card, count(player.deeds), "for_clubs")


def _collect_per_cup(state: ChampionspolyState, player: Player, card: Card) -> None:
    _collect_for(state, player, card, len(state.cups(player.seat)), "for_cups")


def _collect_for(state: ChampionspolyState, player: Player, card: Card, held: int, why: str) -> None:
    if held:
        transfer(state, BANK, player.seat, held * card.numbers["amount"], why, count=held)


def _next_cup(state: ChampionspolyState, player: Player, card: Card) -> None:
    move(state, player, state.board.steps_to_kind(player.at, CUP), "card")


def _go_to_locker_room(state: ChampionspolyState, player: Player, card: Card) -> None:
    send_to_bench(state, player)


def _gain_star(state: ChampionspolyState, player: Player, card: Card) -> None:
    if state.bank_stars():
        state.stars[player.seat] += 1
        state.emit("star_gained", player.seat)


def _lose_star(state: ChampionspolyState, player: Player, card: Card) -> None:
    if state.stars[player.seat]:
        state.stars[player.seat] -= 1
        state.emit("star_lost", player.seat)


EFFECTS: Final[dict[str, Callable[[ChampionspolyState, Player, Card], None]]] = {
    **SHARED_EFFECTS,
    "pay-per-club": _pay_per_club,
    "next-cup": _next_cup,
    "go-to-locker-room": _go_to_locker_room,
    "gain-star": _gain_star,
    "lose-star": _lose_star,
    "collect-per-club": _collect_per_club,
    "collect-per-cup": _collect_per_cup,
}
