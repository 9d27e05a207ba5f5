"""Moving a token, and the cards that it draws on the way."""

from dorehami.engine.core.board import CARD, Card, Square
from dorehami.engine.core.money import charge, transfer
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import BANK, Bill


def move(state: State, player: Player, steps: int, why: str, times: int = 0) -> None:
    """Moves forward or back, and resolves the square. G3: only moving forward pays the salary."""
    size = state.board.size
    target = player.at + steps
    passes_start = target >= size
    if passes_start or target < 0:
        target %= size
    put(state, player, target, steps, why)
    if passes_start:
        salaries = state.terms.salaries_on_start if target == 0 else 1
        player.lapped = True
        shown = salaries if salaries > 1 else 0
        transfer(state, BANK, player.seat, state.terms.salary * salaries, "salary", times=shown)
    square = state.board.squares[target]
    if square.kind == CARD:
        draw(state, player, square)
    else:
        state.land(player, square, times)


def put(state: State, player: Player, target: int, steps: int, why: str) -> None:
    if state.telling:
        where = {"origin": player.at, "square": target, "steps": steps}
        state.events.append({"code": "moved", "seat": player.seat, **where, "why": why})
    player.at = target


def draw(state: State, player: Player, square: Square) -> None:
    """G4: a drawn card goes under its deck and is obeyed at once."""
    deck = state.decks[square.deck]
    if not deck:
        return
    name = state.board.deck_names[square.deck]
    card = deck.pop(state.chance.draw(name, deck))
    deck.append(card)
    if state.telling:
        state.events.append({"code": "drew", "seat": player.seat, "deck": name, "card": card.id})
    obey(state, player, card)


def obey(state: State, player: Player, card: Card) -> None:
    effect, seat = card.effect, player.seat
    if effect == "collect":
        transfer(state, BANK, seat, card.amount, "card")
    elif effect == "advance":
        move(state, player, state.board.steps_to(player.at, card.to), "card")
    elif effect == "pay":
        charge(state, seat, state.terms.fines_go_to, card.amount, "card")
    elif effect == "back":
        move(state, player, -card.steps, "card")
    elif effect == "collect-each":
        # G8: one player at a time, so the first in order goes on the stack last.
        for other in reversed(state.others(seat)):
            state.push(Bill(other.seat, seat, card.amount, "card"))
    elif effect == "pay-each":
        for other in reversed(state.others(seat)):
            state.push(Bill(seat, other.seat, card.amount, "card"))
    else:
        state.obey(player, card)
