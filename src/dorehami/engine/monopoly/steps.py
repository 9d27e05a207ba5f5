"""What can be pending in Monopoly alone."""

from typing import Any, Final, final

from dorehami.engine.core.board import Square, indexes
from dorehami.engine.core.steps import NOBODY, SELLING, Step


@final
class Lift(Step):
    """M18: the choice over mortgaged deeds just received."""

    def __init__(self, seat: int, deeds: int) -> None:
        super().__init__(seat, "lift", SELLING)
        self.deeds = deeds
        self.waits = deeds != 0

    def drop(self, deeds: int) -> None:
        self.deeds &= ~deeds
        self.waits = self.deeds != 0

    def copy(self) -> "Lift":
        twin = Lift(self.seat, self.deeds)
        twin.id = self.id
        return twin

    def facts(self) -> dict[str, Any]:
        return {"squares": indexes(self.deeds)}


@final
class Place(Step):
    """M13: a building won at auction, still to be placed and paid for."""

    def __init__(self, seat: int, hotel: bool, bid: int) -> None:
        super().__init__(seat, "place")
        self.hotel: Final = hotel
        self.bid: Final = bid

    def facts(self) -> dict[str, Any]:
        return {"hotel": self.hotel, "bid": self.bid}


@final
class Bus(Step):
    def __init__(self, seat: int, first: int, second: int) -> None:
        super().__init__(seat, "bus", SELLING)
        self.moves: Final[list[int]] = sorted({first, second, first + second})

    def facts(self) -> dict[str, Any]:
        return {"moves": self.moves.copy()}


@final
class Triple(Step):
    def __init__(self, seat: int) -> None:
        super().__init__(seat, "triple", SELLING)


@final
class MrMonopoly(Step):
    """S4: the further move, once the first square is resolved."""


@final
class Release(Step):
    """M10: the move out of Jail, once the bail is paid."""

    def __init__(self, seat: int, steps: int) -> None:
        super().__init__(seat)
        self.steps: Final = steps


@final
class Lot(Step):
    """M20: a bankrupt's deed, waiting for its auction."""

    def __init__(self, deed: Square) -> None:
        super().__init__(NOBODY)
        self.deed: Final = deed
