"""Values Championspoly's clubs by the cups that they can win."""

from typing import Final, final

from dorehami.bots.appraiser import Appraisal, Appraiser, Swap
from dorehami.engine.championspoly.board import ChampionspolyBoard, ChampionspolySquare
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.state import Player

BOARDS_KEPT: Final = 64


@final
class Tier:
    def __init__(self, stars: int, clubs: int) -> None:
        self.stars: Final = stars
        self.clubs: Final = clubs


@final
class Contest:
    """A cup, with its eligible clubs from the strongest down."""

    def __init__(self, board: ChampionspolyBoard, cup: ChampionspolySquare) -> None:
        clubs = board.squares_in(cup.clubs)
        self.cup: Final = cup
        self.closed: Final[bool] = cup.can_be_closed
        self.tiers: Final[list[Tier]] = [
            Tier(stars, sum([club.bit for club in clubs if club.stars == stars]))
            for stars in sorted({club.stars for club in clubs}, reverse=True)
        ]
        self.top: Final[int] = self.tiers[0].stars if self.tiers else 1

    def best(self, clubs: int) -> int:
        """The stars of the strongest of these clubs that may enter, or 0."""
        if clubs & self.cup.clubs:
            for tier in self.tiers:
                if clubs & tier.clubs:
                    return tier.stars
        return 0


def _visits(size: int, patience: float) -> list[float]:
    """The landings to expect on a square that many steps ahead, each later turn counting for less."""
    ahead = [1.0]
    for steps in range(1, 4 * size + 1):
        ahead.append(0.0)
        for die in range(1, min(6, steps) + 1):
            ahead[steps] += ahead[steps - die] * patience / 6
    return [ahead[steps] + ahead[steps + size] + ahead[steps + 2 * size] for steps in range(size + 1)]


@final
class Fixtures:
    """What is worked out once for each board."""

    def __init__(self, board: ChampionspolyBoard) -> None:
        self.contests: Final[list[Contest]] = [Contest(board, cup) for cup in board.cups]
        self.visits_soon: Final[list[float]] = _visits(board.size, 0.8)
        self.visits_later: Final[list[float]] = _visits(board.size, 0.95)
        self.unit: Final[float] = max(
            1.0, sum([club.price for club in board.deeds]) / max(1, len(board.deeds))
        )


_FIXTURES: Final[dict[ChampionspolyBoard, Fixtures]] = {}


def fixtures_of(board: ChampionspolyBoard) -> Fixtures:
    fixtures = _FIXTURES.get(board)
    if fixtures is None:
        if len(_FIXTURES) >= BOARDS_KEPT:
            _FIXTURES.clear()
        fixtures = _FIXTURES[board] = Fixtures(board)
    return fixtures


@final
class Scout(Appraiser):
    def __init__(self, state: ChampionspolyState, keenness: float) -> None:
        fixtures = fixtures_of(state.board)
        super().__init__(state, fixtures.unit, float(state.rules.star_price))
        self.board: Final = state.board
        self.contests: Final = fixtures.contests
        self.keenness: Final = keenness  # how much of a cup's promise it sees

    def appraise(self, deeds: int) -> Appraisal:
        plain, promise = 0, 0.0
        for club in self.state.board.deeds:
            if deeds & club.bit:
                plain += club.price
        for contest in self.contests:
            best = contest.best(deeds)
            if best and contest.closed and deeds & contest.cup.clubs == contest.cup.clubs:
                promise += 0.6  # C8: it pays, but can no longer be won
            elif best:
                # Each star behind the best club that could enter about halves the chance.
                promise += 1.0 / (1 << min(contest.top - best, 8))
        return Appraisal(plain + self.keenness * self.unit * promise)

    def swaps(self, player: Player) -> list[Swap]:
        """A club that is spare to a rival and of use here, for cash or for one of its own that is spare."""
        found: list[Swap] = []
        for rival in self.state.players:
            if rival is not player and rival.deeds:
                wanted = self.of_use(self.spare(rival), player)
                offered = self.of_use(self.spare(player), rival) if wanted else []
                for get in wanted:
                    found.append(Swap(rival, 0, get.bit))
                    found += [Swap(rival, give.bit, get.bit) for give in offered]
        return found

    def lots(self, player: Player) -> list[int]:
        return [club.bit for club in self.state.board.squares_in(player.deeds)]

    def spare(self, player: Player) -> list[ChampionspolySquare]:
        """The clubs that share their colour with one of the player's that is as strong."""
        clubs = self.board.squares_in(player.deeds)
        return [
            club
            for club in clubs
            if any(club is not c and club.group == c.group and club.stars <= c.stars for c in clubs)
        ]

    def of_use(self, clubs: list[ChampionspolySquare], player: Player) -> list[ChampionspolySquare]:
        return [club for club in clubs if self.use_of(player, club) > 0]

    def reserve(self, player: Player) -> int:
        return int(0.3 * self.unit)
