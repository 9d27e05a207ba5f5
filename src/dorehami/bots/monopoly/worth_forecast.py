"""What each player of Monopoly is likely to be worth when time is called, if no deed changes hands."""

from math import sqrt
from typing import Final, final

from dorehami.bots.clock import rolls_left
from dorehami.engine.core.state import Player
from dorehami.engine.monopoly.state import MonopolyState

MOST_ROLLS: Final = 50  # It looks no further ahead than this, with a clock or without.
STRETCHES: Final = 5
LANDINGS_A_TURN: Final = 1.1
STEPS_A_TURN: Final = 7.3
STEPS_WITH_SPEED_DIE: Final = 10.5
SPREAD_OF_STEPS: Final = 5.0


@final
class Earner:
    """A player's worth and income, which grows as the cash that comes in is built with."""

    def __init__(self, state: MonopolyState, player: Player, income: float) -> None:
        self.player: Final = player
        self.worth: Final[int] = state.worth(player)
        self.means: Final[int] = state.means(player)
        self.rolls: Final[int] = rolls_left(state, player)
        self.first_income: Final = income
        self.funds = 0.0
        self.to_sell = 1.0  # The player's sets and buildings would raise this much.
        # These are the cost and the income of building up to three houses, and then of the rest.
        self.first_cost = 0.0
        self.first_added = 0.0
        self.further_cost = 0.0
        self.further_added = 0.0
        self.rent_squares = 0.0  # The squares of the rents, each weighted as in an income.
        self.income = income
        self.presence = 1.0  # It falls to 0 as the player's ruin becomes sure.
        self.gained = 0.0
        self.variance = 0.0

    def final_worth(self) -> float:
        return self.worth + self.gained

    def update(self, average_price: float) -> None:
        funds, income = self.funds + self.gained, self.first_income
        if funds > 0:
            income += self.first_added * min(1.0, funds / (self.first_cost + 1))
            income += self.further_added * max(
                0.0, min(1.0, (funds - self.first_cost) / (self.further_cost + 1))
            )
        else:
            income *= max(0.2, 1 + funds / (self.to_sell + 2 * average_price))
        self.presence = max(0.0, min(1.0, 1 + (self.means + self.gained) / (2 * average_price)))
        self.income = income * self.presence


def _salaries(state: MonopolyState, player: Player, rolls: int) -> float:
    """How many times the player can expect to pass square 0."""
    size = state.board.size
    laps = (player.at + rolls * (STEPS_WITH_SPEED_DIE if state.rules.speed_die else STEPS_A_TURN)) / size
    spread, nearest = min(0.5, SPREAD_OF_STEPS * sqrt(rolls) / size), int(laps + 0.5)
    return max(0.0, nearest - 1 + max(0.0, min(1.0, (laps - nearest) / (2 * spread) + 0.5))) if rolls else 0.0


def forecast(state: MonopolyState, earners: list[Earner], salary: float, average_price: float) -> None:
    """Fills in what each earner will have gained, and its variance."""
    landings = LANDINGS_A_TURN * (1.3 if state.rules.speed_die else 1.0) / state.board.size
    rolls = [float(min(MOST_ROLLS, earner.rolls)) for earner in earners]
    pay = [0.85 * salary * _salaries(state, each.player, min(MOST_ROLLS, each.rolls)) for each in earners]
    for _ in range(STRETCHES):
        incomes, visits = 0.0, 0.0
        for place, earner in enumerate(earners):
            earner.update(average_price)
            incomes, visits = incomes + earner.income, visits + rolls[place] * earner.presence
        for place, earner in enumerate(earners):
            own = rolls[place] * earner.presence
            rents = earner.income * (visits - own) - (incomes - earner.income) * own
            earner.gained += (pay[place] * earner.presence + rents * landings) / STRETCHES
    squares, visits = 0.0, 0.0
    for place, earner in enumerate(earners):
        squares, visits = squares + earner.rent_squares, visits + rolls[place]
    for place, earner in enumerate(earners):
        own = rolls[place]
        rents = earner.rent_squares * (visits - own) + (squares - earner.rent_squares) * own
        earner.variance = rents * landings + (0.1 * own + 0.002) * average_price * average_price


def lead(earner: Earner, earners: list[Earner], now: bool) -> float:
    """The least of its leads over its rivals, in standard deviations of what is still to come."""
    least = 1e9
    for rival in earners:
        if rival is not earner:
            gap = float(earner.worth - rival.worth) if now else earner.final_worth() - rival.final_worth()
            least = min(least, gap / sqrt(earner.variance + rival.variance))
    return least
