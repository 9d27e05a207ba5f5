"""What is settled before a game starts: its options, and the edition's amounts under them."""

from collections.abc import Callable
from typing import Any, Final, final

from dorehami.engine import validate
from dorehami.engine.core.board import Board

FEWEST_PLAYERS: Final = 2
MOST_PLAYERS: Final = 8


def switch(value: object, place: str, board: Board, players: int) -> object:
    return validate.flag(value, place)


@final
class Option:
    """`checked` returns a chosen value, or raises ValueError. `needs` names the option that this one varies.

    The engine accepts an option without the one that it needs, and it then changes nothing.
    """

    def __init__(
        self, default: Any, needs: str = "", checked: Callable[[object, str, Board, int], object] = switch
    ) -> None:
        self.default: Final = default
        self.needs: Final = needs
        self.checked: Final = checked


def defaults(options: dict[str, Option]) -> dict[str, Any]:
    return {name: option.default for name, option in options.items()}


class Rules:
    """The amounts that both games have. Each game's own class adds the rest."""

    def __init__(self, board: Board, options: dict[str, Any], version: int, token: str, dice: int) -> None:
        self.options: Final = options  # These are as they were given, with no defaults added.
        # A corrected rule reads this, so that a game from before the correction is played as it was.
        self.version: Final = version
        self.token: Final = token  # This is the word for what is traded beside cash and deeds.
        self.dice: Final = dice  # An ordinary roll has this many.
        self.salary: Final[int] = board.amounts["salary"]
        self.bail: Final[int] = board.amounts["bail"]
        self.starting_cash: int = board.amounts["starting_cash"]
