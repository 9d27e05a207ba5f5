"""Monopoly's amounts and options."""

from typing import Any, Final, final

from dorehami.engine import validate
from dorehami.engine.core.board import Board
from dorehami.engine.core.rules import Option, Rules, defaults

TOKEN: Final = "card"
DICE: Final = 2


def _deeds_each(value: object, place: str, board: Board, players: int) -> object:
    return validate.number(value, place, 0, len(board.deeds) // players)


def _cash(value: object, place: str, board: Board, players: int) -> object:
    """None stands for the edition's own amount."""
    return None if value is None else validate.money(value, place, board.note)


OPTIONS: Final[dict[str, Option]] = {
    "speed_die": Option(False),
    "speed_die_on_doubles": Option(False, needs="speed_die"),
    "no_auctions": Option(False),
    "gifts": Option(False),
    "parking_pot": Option(False),
    "double_salary": Option(False),
    "no_rent_in_jail": Option(False),
    "lap_before_buying": Option(False),
    "snake_eyes": Option(False),
    "dealt_deeds": Option(0, checked=_deeds_each),
    "starting_cash": Option(None, checked=_cash),
}


@final
class MonopolyRules(Rules):
    def __init__(self, board: Board, options: dict[str, Any], players: int, version: int) -> None:
        super().__init__(board, options, version, TOKEN, DICE)
        amounts, chosen = board.amounts, defaults(OPTIONS) | options
        self.houses: Final[int] = amounts["houses"]
        self.hotels: Final[int] = amounts["hotels"]
        self.opening_bid: Final[int] = amounts["opening_bid"]
        self.least_raise: Final[int] = amounts["least_raise"]
        self.jail_tries: Final[int] = amounts["jail_tries"]
        self.doubles_to_jail: Final[int] = amounts["doubles_to_jail"]
        self.set_rent_times: Final[int] = amounts["set_rent_times"]

        self.speed_die: Final[bool] = chosen["speed_die"]
        self.speed_die_on_doubles: Final[bool] = chosen["speed_die_on_doubles"]
        self.no_auctions: Final[bool] = chosen["no_auctions"]
        self.gifts: Final[bool] = chosen["gifts"]
        self.parking_pot: Final[bool] = chosen["parking_pot"]
        self.salaries_on_start: Final[int] = 2 if chosen["double_salary"] else 1
        self.no_rent_in_jail: Final[bool] = chosen["no_rent_in_jail"]
        self.lap_before_buying: Final[bool] = chosen["lap_before_buying"]
        self.snake_eyes: Final[int] = amounts["snake_eyes"] if chosen["snake_eyes"] else 0
        self.dealt_deeds: Final[int] = chosen["dealt_deeds"]
        if chosen["starting_cash"] is not None:
            self.starting_cash = chosen["starting_cash"]
        if self.speed_die:
            self.starting_cash += amounts["speed_die_cash"]
