"""A Championspoly board's cups and landing odds, worked out once for each board."""

from functools import lru_cache
from typing import Final, final

from dorehami.engine.bitsets import set_of
from dorehami.engine.championspoly.board import ChampionspolyBoard, ChampionspolySquare


@final
class ClubsOfStars:
    def __init__(self, stars: int, clubs: int) -> None:
        self.stars: Final = stars
        self.clubs: Final = clubs


@final
class CupStats:
    """A cup, with its eligible clubs from the strongest down."""

    def __init__(self, board: ChampionspolyBoard, cup: ChampionspolySquare) -> None:
        clubs = board.squares_in(cup.clubs)
        self.cup: Final = cup
        self.can_be_closed: Final[bool] = cup.can_be_closed
        self.by_stars: Final[list[ClubsOfStars]] = [
            ClubsOfStars(stars, set_of([club.index for club in clubs if club.stars == stars]))
            for stars in sorted({club.stars for club in clubs}, reverse=True)
        ]
        self.most_stars: Final[int] = self.by_stars[0].stars if self.by_stars else 1

    def best_stars(self, clubs: int) -> int:
        """The stars of the strongest of these clubs that may enter, or 0."""
        if clubs & self.cup.clubs:
            for clubs_of_stars in self.by_stars:
                if clubs & clubs_of_stars.clubs:
                    return clubs_of_stars.stars
        return 0


def _visits(size: int, discount: float) -> list[float]:
    """The landings to expect on a square that many steps ahead, each later turn counting for less."""
    ahead = [1.0]
    for steps in range(1, 4 * size + 1):
        ahead.append(0.0)
        for die in range(1, min(6, steps) + 1):
            ahead[steps] += ahead[steps - die] * discount / 6
    return [ahead[steps] + ahead[steps + size] + ahead[steps + 2 * size] for steps in range(size + 1)]


@final
class BoardStats:
    def __init__(self, board: ChampionspolyBoard) -> None:
        self.cups: Final[list[CupStats]] = [CupStats(board, cup) for cup in board.cups]
        self.visits_soon: Final[list[float]] = _visits(board.size, 0.8)
        self.visits_later: Final[list[float]] = _visits(board.size, 0.95)
        self.average_price: Final[float] = max(
            1.0, sum([club.price for club in board.deeds]) / max(1, len(board.deeds))
        )


stats_of: Final = lru_cache(maxsize=64)(BoardStats)
