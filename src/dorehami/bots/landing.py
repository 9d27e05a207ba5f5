"""Long-run landing odds, solved from the Markov chain of a board's own squares and cards.

Each card is taken as equally likely at every draw. The Speed Die is left out: where Mr. Monopoly leads
depends on who owns what.
"""

from typing import Final

from dorehami.engine.core.board import (
    CARD,
    CUP,
    GO_TO_JAIL,
    JAIL,
    LOCKER_ROOM,
    NOWHERE,
    STATION,
    UTILITY,
    Board,
    Card,
)

Spread = dict[int, float]  # the chance of each outcome

JAILED: Final = -2  # an outcome beside the squares' own indexes
NEXT_OF_KIND: Final = {"next-station": STATION, "next-utility": UTILITY, "next-cup": CUP}
NEGLIGIBLE: Final = 1e-15
MOST_STEPS: Final = 20_000


def _add(spread: Spread, outcome: int, chance: float) -> None:
    spread[outcome] = spread.get(outcome, 0.0) + chance


def _sends_to(board: Board, origin: int, card: Card) -> int:
    if card.effect == "advance":
        return card.to
    if card.effect == "back":
        return (origin - card.steps) % board.size
    if card.effect in NEXT_OF_KIND:
        return (origin + board.steps_to_kind(origin, NEXT_OF_KIND[card.effect])) % board.size
    if card.effect == "go-to-locker-room":
        return board.first(LOCKER_ROOM)
    return JAILED if card.effect == "go-to-jail" else NOWHERE


def resting_places(board: Board, landing: int) -> Spread:
    """Where a token that lands here is left, once every card has been obeyed."""
    rest: Spread = {}
    moving: Spread = {landing: 1.0}
    while moving:
        onward: Spread = {}
        for index, chance in moving.items():
            if index == JAILED or board.squares[index].kind == GO_TO_JAIL:
                _add(rest, JAILED, chance)
            elif board.squares[index].kind == CARD and chance > NEGLIGIBLE:
                deck = board.decks[board.squares[index].deck]
                for card in deck:
                    target = _sends_to(board, index, card)
                    if target == NOWHERE:
                        _add(rest, index, chance / len(deck))
                    else:
                        _add(onward, target, chance / len(deck))
            else:
                _add(rest, index, chance)
        moving = onward
    return rest


def one_die_chain(board: Board) -> list[Spread]:
    places = [resting_places(board, index) for index in range(board.size)]
    chain: list[Spread] = [{} for _ in places]
    for origin, row in enumerate(chain):
        for die in range(1, 7):
            for place, chance in places[(origin + die) % board.size].items():
                _add(row, place, chance / 6)
    return chain


def _two_dice_chain(board: Board, long_stay: bool) -> list[Spread]:
    """A state is a square for each count of doubles so far, and after those each try in Jail."""
    size, jail = board.size, board.first(JAIL)
    runs: int = board.amounts["doubles_to_jail"]
    tries: int = board.amounts["jail_tries"] if long_stay else 1
    places = [resting_places(board, index) for index in range(size)]
    cell = size * runs
    chain: list[Spread] = [{} for _ in range(cell + (0 if jail == NOWHERE else tries))]
    for state, row in enumerate(chain):
        origin, run = (state % size, state // size) if state < cell else (jail, 0)
        tries_doubles = long_stay and state >= cell
        for throw in range(36):
            first, second = throw // 6 + 1, throw % 6 + 1
            again = run + 1 if first == second and not tries_doubles else 0
            if again == runs:
                _add(row, cell, 1 / 36)
            elif tries_doubles and first != second and state < cell + tries - 1:
                _add(row, state + 1, 1 / 36)
            else:
                for place, chance in places[(origin + first + second) % size].items():
                    _add(row, cell if place == JAILED else again * size + place, chance / 36)
    return chain


def _steady(chain: list[Spread]) -> list[float]:
    """Iterated from square 0 until nothing changes. Holding a part back each time settles a cycle too."""
    rows = [list(row.items()) for row in chain]
    shares = [1.0] + [0.0] * (len(chain) - 1)
    for _ in range(MOST_STEPS):
        later = [share / 4 for share in shares]
        for state, row in enumerate(rows):
            moving = shares[state] * 0.75
            for target, chance in row:
                later[target] += moving * chance
        change = max([abs(later[state] - share) for state, share in enumerate(shares)])
        shares = later
        if change < 1e-13:
            break
    return shares


def landing_odds(board: Board, long_stay: bool = False) -> tuple[list[float], float]:
    """Where a roll leaves the token: each square's chance, and that of being in Jail. They sum to 1."""
    if board.game != "monopoly":
        return _steady(one_die_chain(board)), 0.0
    squares, in_jail = [0.0] * board.size, 0.0
    for state, share in enumerate(_steady(_two_dice_chain(board, long_stay))):
        if state < board.size * board.amounts["doubles_to_jail"]:
            squares[state % board.size] += share
        else:
            in_jail += share
    return squares, in_jail
