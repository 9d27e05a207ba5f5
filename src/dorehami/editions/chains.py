"""G4: a card that leads to a card square draws again. This finds how long that can go on in one move.

A drawn card goes under its deck, so a chain that draws one card twice has drawn all of that deck between.
Card squares are ruled out step by step, and each step bounds what its squares can add to a chain. Squares
that are never ruled out form an endless loop.
"""

from typing import NamedTuple

from dorehami.editions.board import destination, of_kind
from dorehami.editions.schema import Edition


class Chains(NamedTuple):
    most_draws: int  # No shuffle gives a longer chain, though none may give one this long.
    loop: list[int]  # These card squares can lead to each other for ever.
    onward: dict[str, int]  # By deck, this many of its cards can lead to a card square.


def chains(edition: Edition) -> Chains:
    leads = _leads(edition)
    deck_of = {index: edition["squares"][index]["deck"] for index in leads}

    def onward(deck: str, among: set[int]) -> list[bool]:
        """For each card of a deck, whether it can lead from one of these squares to another."""
        targets = zip(*(leads[index] for index in among if deck_of[index] == deck), strict=True)
        return [not among.isdisjoint(of_card) for of_card in targets]

    left = set(leads)
    repeats: list[int] = []
    while left:
        if ends := {index for index in left if left.isdisjoint(leads[index])}:
            # A chain can only end on these squares, so they add one draw to it.
            repeats.append(1)
            left -= ends
            continue
        decks = {deck: onward(deck, left) for deck in {deck_of[index] for index in left}}
        stopping = {deck for deck, cards in decks.items() if not all(cards)}
        if not stopping:
            break
        # Each card of these decks is drawn once at most, and after each the rest of the chain may repeat.
        repeats.append(1 + sum(sum(decks[deck]) for deck in stopping))
        left = {index for index in left if deck_of[index] not in stopping}

    most_draws = 0
    for times in reversed(repeats):
        most_draws = times * (most_draws + 1)
    counts = {deck: sum(onward(deck, set(leads))) for deck in sorted(set(deck_of.values()))}
    return Chains(most_draws, sorted(left), counts)


def _leads(edition: Edition) -> dict[int, list[int | None]]:
    """Where each card leads from each card square. Jail cards may be held, so they count as absent."""
    squares, decks = edition["squares"], edition["decks"]
    return {
        index: [destination(edition, card, index) for card in deck if card.get("effect") != "jail-card"]
        for index in of_kind(edition, "card")
        if (deck := decks.get(squares[index].get("deck")))
    }
