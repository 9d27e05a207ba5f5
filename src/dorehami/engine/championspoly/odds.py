"""The exact chance of winning a match."""

from typing import Final

from dorehami.engine.championspoly.board import ChampionspolySquare
from dorehami.engine.championspoly.matches import Match
from dorehami.engine.championspoly.state import ChampionspolyState

Totals = list[float]  # These are the chances of each total, from 0.
Side = tuple[int, Totals]  # An entrant has a club's stars, for a replay, and its totals.

_TOTALS: Final[list[Totals]] = [[1.0]]
_REPLAYS: Final[dict[tuple[int, ...], float]] = {}


def totals(dice: int) -> Totals:
    while len(_TOTALS) <= dice:
        fewer = _TOTALS[-1]
        more = [0.0] * (len(fewer) + 6)
        for total, chance in enumerate(fewer):
            for face in range(1, 7):
                more[total + face] += chance / 6
        _TOTALS.append(more)
    return _TOTALS[dice]


def _ties(mine: Totals, rivals: list[Side]) -> dict[tuple[int, ...], float]:
    """The chance of finishing top together with each group of tied rivals, keyed by their sorted stars."""
    found: dict[tuple[int, ...], float] = {}
    for total, chance in enumerate(mine):
        ways: dict[tuple[int, ...], float] = {(): chance} if chance else {}
        for stars, theirs in rivals:
            below, level = 0.0, theirs[total] if total < len(theirs) else 0.0
            for part in theirs[:total]:
                below += part
            grown: dict[tuple[int, ...], float] = {}
            for tied, way in ways.items():
                if below:
                    grown[tied] = grown.get(tied, 0.0) + way * below
                if level:
                    joined = tuple(sorted([*tied, stars]))
                    grown[joined] = grown.get(joined, 0.0) + way * level
            ways = grown
        for tied, way in ways.items():
            found[tied] = found.get(tied, 0.0) + way
    return found


def replay_chance(stars: int, rivals: tuple[int, ...]) -> float:
    """The chance of beating rivals of these sorted stars, when nobody has rolled or spends a token."""
    if not rivals:
        return 1.0
    key = (stars, *rivals)
    if key not in _REPLAYS:
        ties = _ties(totals(stars), [(rival, totals(rival)) for rival in rivals])
        again = ties.pop(rivals, 0.0)  # If all tie once more, nothing has changed.
        _REPLAYS[key] = _chance_after_ties(stars, ties) / (1 - again)
    return _REPLAYS[key]


def _chance_after_ties(stars: int, ties: dict[tuple[int, ...], float]) -> float:
    chance = 0.0
    for tied, way in ties.items():
        chance += way * replay_chance(stars, tied)
    return chance


def best_stars(state: ChampionspolyState, cup: ChampionspolySquare, clubs: int) -> int:
    best = 0
    for club in state.board.squares_in(clubs & cup.clubs):
        if club.stars > best:
            best = club.stars
    return best


def match_chances(state: ChampionspolyState, match: Match, stars: int, token: bool) -> tuple[float, float]:
    """The chances of winning at all, and outright. Later entrants field their best club, with no token."""
    rivals: list[Side] = [(entry.club.stars, [0.0] * entry.total + [1.0]) for entry in match.entries]
    for seat in match.entrants[len(match.entries) + 1 :]:
        best = best_stars(state, match.cup, state.players[seat].deeds)
        rivals.append((best, totals(best)))
    ties = _ties(totals(stars + 1 if token else stars), rivals)
    return min(1.0, _chance_after_ties(stars, ties)), min(1.0, ties.get((), 0.0))
