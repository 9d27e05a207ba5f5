"""G4: a card that leads to a card square, or to another deck, draws again. This finds for how long.

A drawn card goes under its deck, so a chain that draws one card twice has drawn all of that deck between.
Draws are ruled out step by step, and each step bounds what they can add to a chain. Draws that are never
ruled out form an endless loop.
"""

from typing import NamedTuple

from dorehami.editions.board import Card, destination, of_kind
from dorehami.editions.schema import Edition
from dorehami.engine.games import GAMES

FACES = 6


class Draw(NamedTuple):
    """A player who stands on this square draws from this deck."""

    square: int
    deck: str


Leads = dict[Draw, list[Draw | None]]  # For each card of a draw's deck, the draw that can follow it.


class Chains(NamedTuple):
    most_draws: int  # No shuffle gives one action a longer chain, though none may give one this long.
    loop: list[Draw]  # These draws can lead to each other for ever.
    onward: dict[str, int]  # By deck, this many of its cards can lead to a card square.


def chains(edition: Edition) -> Chains:
    """A choice ends an action, so a chain's length is counted up to it. A loop may pass through one."""
    moving = _leads(edition, through_choices=False)
    most_draws, _ = _rule_out(moving)
    _, loop = _rule_out(_leads(edition, through_choices=True))
    decks = sorted({draw.deck for draw in moving})
    return Chains(most_draws, sorted(loop), {deck: sum(_onward(moving, deck, set(moving))) for deck in decks})


def endless_rolls(edition: Edition) -> list[int]:
    """The card squares among which `roll-again` cards keep a turn going, whatever is rolled and drawn."""
    if GAMES[edition["game"]].dice > 1:
        return []  # M2: sooner or later, doubles end the turn in Jail.
    squares, leads = edition["squares"], _leads(edition, through_choices=True)

    def follows(draw: Draw) -> set[Draw | None]:
        found: set[Draw | None] = set()
        for card, lead in zip(_cards(edition, draw.deck), leads[draw], strict=True):
            if card.get("effect") == "roll-again":
                ahead = range(draw.square + 1, draw.square + FACES + 1)
                found.update(_draw_on(edition, index % len(squares)) for index in ahead)
            else:
                found.add(lead)
        return found

    left = {draw: follows(draw) for draw in leads}
    while ends := [draw for draw, following in left.items() if not following <= left.keys()]:
        for draw in ends:
            del left[draw]
    return sorted({draw.square for draw in left})


def _onward(leads: Leads, deck: str, among: set[Draw]) -> list[bool]:
    """For each card of a deck, whether it can lead from one of these draws to another."""
    targets = zip(*(leads[draw] for draw in among if draw.deck == deck), strict=True)
    return [not among.isdisjoint(of_card) for of_card in targets]


def _rule_out(leads: Leads) -> tuple[int, set[Draw]]:
    """A bound on the length of a chain, and the draws that are left because they form a loop."""
    left = set(leads)
    repeats: list[int] = []
    while left:
        if ends := {draw for draw in left if left.isdisjoint(leads[draw])}:
            # A chain can only end with these draws, so they add one to it.
            repeats.append(1)
            left -= ends
            continue
        decks = {deck: _onward(leads, deck, left) for deck in {draw.deck for draw in left}}
        stopping = {deck for deck, cards in decks.items() if not all(cards)}
        if not stopping:
            break
        # Each card of these decks is drawn once at most, and after each the rest of the chain may repeat.
        repeats.append(1 + sum(sum(decks[deck]) for deck in stopping))
        left = {draw for draw in left if draw.deck not in stopping}

    most_draws = 0
    for times in reversed(repeats):
        most_draws = times * (most_draws + 1)
    return most_draws, left


def _leads(edition: Edition, *, through_choices: bool) -> Leads:
    """Every draw that a game can come to, with what can follow it."""
    leads: Leads = {}
    waiting = [_draw_on(edition, index) for index in of_kind(edition, "card")]
    while waiting:
        draw = waiting.pop()
        if draw is None or draw in leads or not edition["decks"].get(draw.deck):
            continue
        leads[draw] = []
        for card in _cards(edition, draw.deck):
            if "draw" in card:
                waiting.append(Draw(draw.square, card["draw"]))
                leads[draw].append(waiting[-1] if through_choices else None)
            else:
                leads[draw].append(_draw_on(edition, destination(edition, card, draw.square)))
    return leads


def _cards(edition: Edition, deck: str) -> list[Card]:
    """Jail cards may be held, so they count as absent."""
    return [card for card in edition["decks"][deck] if card.get("effect") != "jail-card"]


def _draw_on(edition: Edition, index: int | None) -> Draw | None:
    squares = edition["squares"]
    if index is None or index >= len(squares) or "deck" not in squares[index]:
        return None
    return Draw(index, squares[index]["deck"])
