"""Monopoly's amounts and options."""

from typing import Any, Final, final

from dorehami.engine.core.board import JAIL, Board
from dorehami.engine.core.state import Terms
from dorehami.engine.core.steps import BANK, POT

# Each option's default. A `starting_cash` of None is the edition's own.
OPTIONS: Final[dict[str, Any]] = {
    "speed_die": False,
    "speed_die_on_doubles": False,
    "no_auctions": False,
    "gifts": False,
    "parking_pot": False,
    "double_salary": False,
    "no_rent_in_jail": False,
    "lap_before_buying": False,
    "snake_eyes": False,
    "dealt_deeds": 0,
    "starting_cash": None,
}


@final
class MonopolyTerms(Terms):
    def __init__(self, board: Board, options: dict[str, Any]) -> None:
        super().__init__(board, options, "card", 2)
        amounts, chosen = board.amounts, OPTIONS | options
        self.houses: Final[int] = amounts["houses"]
        self.hotels: Final[int] = amounts["hotels"]
        self.opening_bid: Final[int] = amounts["opening_bid"]
        self.least_raise: Final[int] = amounts["least_raise"]
        self.jail_tries: Final[int] = amounts["jail_tries"]
        self.doubles_to_jail: Final[int] = amounts["doubles_to_jail"]
        self.set_rent_times: Final[int] = amounts["set_rent_times"]
        self.jail: Final[int] = board.first(JAIL)

        self.speed_die: Final[bool] = chosen["speed_die"]
        self.speed_die_on_doubles: Final[bool] = chosen["speed_die_on_doubles"]
        self.no_auctions: Final[bool] = chosen["no_auctions"]
        self.no_rent_in_jail: Final[bool] = chosen["no_rent_in_jail"]
        self.lap_before_buying: Final[bool] = chosen["lap_before_buying"]
        self.snake_eyes: Final[int] = amounts["snake_eyes"] if chosen["snake_eyes"] else 0
        self.gifts = chosen["gifts"]
        self.fines_go_to = POT if chosen["parking_pot"] else BANK
        self.salaries_on_start = 2 if chosen["double_salary"] else 1
        self.dealt_deeds = chosen["dealt_deeds"]
        if chosen["starting_cash"] is not None:
            self.starting_cash = chosen["starting_cash"]
        if self.speed_die:
            self.starting_cash += amounts["speed_die_cash"]
