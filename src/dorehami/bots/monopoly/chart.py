"""What a Monopoly board's deeds earn, worked out once for each board.

An `income` is rent weighted by how often its square is landed on, an average square counting 1. That is
about what a rival pays in seven laps, whatever the board's size.
"""

from typing import Final, final

from dorehami.editions.landings import landings
from dorehami.engine.bitsets import set_of
from dorehami.engine.core.board import Group
from dorehami.engine.monopoly.board import HOTEL, STATION, STREET, UTILITY, MonopolyBoard, MonopolySquare

AVERAGE_ROLL: Final = 7
SWEET_SPOT: Final = 3  # the level up to which each house adds most
EACH_FURTHER_STREET: Final = 0.12  # of the set's income at three houses
BOARDS_KEPT: Final = 64


@final
class Quarter:
    """A colour set, or the stations, or the utilities."""

    def __init__(self, group: Group[MonopolySquare], traffic: list[float]) -> None:
        self.deeds: Final[list[MonopolySquare]] = group.squares
        self.set: Final[int] = group.set
        self.size: Final[int] = len(group.squares)
        self.builds: Final[bool] = group.kind is STREET
        # Of the whole quarter: by level for streets, else by the number owned less one.
        self.incomes: Final[list[float]] = [0.0] * (HOTEL + 1 if self.builds else self.size)
        self.costs: Final[list[int]] = [0] * (HOTEL + 1)
        for deed in self.deeds:
            for level in range(len(self.incomes)):
                owned = self.set if self.builds else set_of([d.index for d in self.deeds[: level + 1]])
                roll = AVERAGE_ROLL if deed.kind is UTILITY else 1
                self.incomes[level] += traffic[deed.index] * deed.rent(owned, level) * roll
                if self.builds:
                    self.costs[level] += deed.building_cost(level)
        self.income: Final[float] = self.incomes[SWEET_SPOT] if self.builds else 0.0
        self.cost: Final[int] = self.costs[SWEET_SPOT]
        # Its income, less what a set loses by being dear to build.
        self.appeal: Final[float] = self.income * min(1.5, self.income / (self.cost + 1))
        self.dearest: Final[MonopolySquare] = max(self.deeds, key=lambda deed: deed.rents[-1])
        # What holding that many adds to their prices, short of a whole colour set.
        self.promises: Final[list[float]] = [0.0] * (self.size + 1)
        for held in range(2, self.size + 1):
            if self.builds:
                self.promises[held] = EACH_FURTHER_STREET * self.income * (held - 1)
            else:
                self.promises[held] = 0.7 * (self.incomes[held - 1] - self.incomes[0]) * held / self.size


def _traffic(board: MonopolyBoard) -> list[float]:
    """From the exact odds of a player who sits Jail out, as players do once rents matter."""
    traffic = [0.0] * board.size
    for stop, chance in landings(board.data, stays=True).stops.items():
        # A card that multiplies a station's rent counts as that many landings.
        traffic[stop.square] += chance * (
            stop.times or 1 if board.squares[stop.square].kind is STATION else 1
        )
    # Rounded, because the last digits differ between Pythons, and the bots must not.
    return [round(chance * board.size, 4) for chance in traffic]


@final
class Chart:
    def __init__(self, board: MonopolyBoard) -> None:
        self.traffic: Final[list[float]] = _traffic(board)
        self.by_group: Final[list[Quarter]] = [Quarter(group, self.traffic) for group in board.groups]
        # The best return on houses first.
        self.quarters: Final[list[Quarter]] = sorted(self.by_group, key=lambda q: -q.income / (q.cost + 1))
        self.streets: Final[list[Quarter]] = [quarter for quarter in self.quarters if quarter.builds]
        self.unit: Final[float] = max(
            1.0, sum([deed.price for deed in board.deeds]) / max(1, len(board.deeds))
        )
        outlays = [min(d.half, d.house, d.hotel) if d.kind is STREET else d.half for d in board.deeds]
        self.least_outlay: Final[int] = min(outlays) if outlays else 0
        self.least_reserve: Final[int] = int(0.2 * self.unit)
        self.most_reserve: Final[int] = int(1.5 * self.unit)

    def sets_of(self, deeds: int) -> int:
        """The streets among these that make up whole colour sets."""
        whole = 0
        for quarter in self.streets:
            if deeds & quarter.set == quarter.set:
                whole |= quarter.set
        return whole


_CHARTS: Final[dict[MonopolyBoard, Chart]] = {}


def chart_of(board: MonopolyBoard) -> Chart:
    chart = _CHARTS.get(board)
    if chart is None:
        if len(_CHARTS) >= BOARDS_KEPT:
            _CHARTS.clear()
        chart = _CHARTS[board] = Chart(board)
    return chart
