"""The neural network's inputs for a Championspoly position. Amounts are in average club prices."""

from math import sqrt
from typing import Final, final

from dorehami.bots.championspoly.board_stats import CupStats, stats_of
from dorehami.bots.clock import rolls_left, urgency
from dorehami.bots.neural_network import compress
from dorehami.engine.bitsets import count, includes
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.state import Player

ODDS_FROM_A_STAR: Final = 3.6  # One more die multiplies the odds against one rival by about this.
ODDS_FROM_A_TOKEN: Final = 1.6  # A token counts for less than a star, because it is spent only once.
MOST_ROLLS: Final = 40  # It looks no further ahead than this, with a clock or without.
STEPS_A_TURN: Final = 3.5


@final
class CupForecast:
    """The cups that a player can expect to gain, lose and hold over one stretch of the game."""

    def __init__(self, needed: int) -> None:
        self.gained = 0.0
        self.lost = 0.0
        # This goes by the number of cups, and the last entry is for that many or more.
        self.chance_of_holding: Final[list[float]] = [1.0] + [0.0] * needed

    def add(self, holds: bool, played: float, wins: float) -> None:
        if holds:
            self.lost += played * (1 - wins)
        else:
            self.gained += played * wins
        chance = 1 - played * (1 - wins) if holds else played * wins
        if chance > 0:
            chance_of_holding, last = self.chance_of_holding, len(self.chance_of_holding) - 1
            chance_of_holding[last] += chance * chance_of_holding[last - 1]
            for cups in range(last - 1, 0, -1):
                chance_of_holding[cups] += chance * (chance_of_holding[cups - 1] - chance_of_holding[cups])
            chance_of_holding[0] *= 1 - chance


@final
class PlayerFacts:
    def __init__(self, state: ChampionspolyState, player: Player) -> None:
        self.player: Final = player
        self.held: Final[int] = len(state.cups(player.seat))
        self.soon: Final = CupForecast(state.cups_to_win)
        self.later: Final = CupForecast(state.cups_to_win)
        self.sold_out: Final = CupForecast(state.cups_to_win)  # This one supposes that every club is sold.
        self.rolls: Final[int] = rolls_left(state, player)
        self.steps_left: Final[float] = STEPS_A_TURN * min(MOST_ROLLS, self.rolls)
        # These are the cups and the worth to expect when time is called.
        self.final_cups = 0.0
        self.cups_variance = 0.0
        self.final_worth: float = state.worth(player) + state.rules.salary * max(
            0.0, (player.at + self.steps_left) / state.board.size - 0.5
        )
        self.strength = 0.0  # It is for the cup that is being read.
        self.next_roll = 0.0
        self.best_cup = 0.0
        self.entered = 0
        self.prizes = 0.0
        self.takes_from_leaders = 0.0  # This is the chance of taking cups from those who have many.


def _strength(stars: int) -> float:
    strength = 1.0 if stars else 0.0
    for star in range(1, stars):
        strength *= ODDS_FROM_A_STAR + 2 / star - 1
    return strength


def _at_least_once(visits: float) -> float:
    return 1 - 1 / (1 + visits + visits * visits / 2)


def _visits_within(steps_left: float, steps: int, size: int) -> float:
    """The landings to expect on a square that many steps ahead, before the steps that are left run out."""
    if not steps_left:
        return 0.0
    if steps_left == STEPS_A_TURN:
        return 1 / 6 if steps <= 6 else 0.0
    reached = max(0.0, min(1.0, 0.5 + (steps_left - steps) / (2.5 * sqrt(steps_left))))
    return (reached + max(0.0, (steps_left - steps) / size - 0.5)) / STEPS_A_TURN


@final
class PositionFacts:
    def __init__(self, state: ChampionspolyState) -> None:
        self.state: Final = state
        self.stats: Final = stats_of(state.board)
        self.unowned: Final[int] = state.unowned()
        self.players: Final[list[PlayerFacts]] = [PlayerFacts(state, p) for p in state.players if not p.out]
        for cup_stats in self.stats.cups:
            self.read_cup(cup_stats)

    def read_cup(self, cup_stats: CupStats) -> None:
        state, cup, stats = self.state, cup_stats.cup, self.stats
        total_strength, entrants, soon, later, next_roll, held = 0.0, 0, 0.0, 0.0, 0.0, 0
        in_time = 0.0
        for facts in self.players:
            player = facts.player
            facts.strength = _strength(cup_stats.best_stars(player.deeds))
            if state.owners[cup.index] == player.seat:
                held = facts.held
            if facts.strength:
                facts.strength *= ODDS_FROM_A_TOKEN if state.stars[player.seat] else 1.0
                steps = state.board.steps_to(player.at, cup.index)
                total_strength, entrants = total_strength + facts.strength, entrants + 1
                soon, later = soon + stats.visits_soon[steps], later + stats.visits_later[steps]
                in_time += _visits_within(facts.steps_left, steps, state.board.size)
                next_roll += 1 / 6 if steps <= 6 and not state.benched[player.seat] else 0.0
        newcomers = min(count(self.unowned & cup.clubs), len(self.players) - entrants)
        newcomer = 0.7 * _strength(cup_stats.best_stars(self.unowned)) if newcomers else 0.0
        in_the_end = _at_least_once(later + 0.4 * newcomers) if entrants + newcomers > 1 else 0.0
        if entrants < 2:
            soon, later, next_roll, in_time = 0.0, 0.0, 0.0, 0.0  # C8, C9: there is no match.
        for facts in self.players:
            holds = state.owners[cup.index] == facts.player.seat
            if not holds and not facts.strength:
                continue
            wins = facts.strength / total_strength if facts.strength else 0.0
            facts.soon.add(holds, _at_least_once(soon), wins)
            facts.later.add(holds, _at_least_once(later), wins)
            facts.sold_out.add(holds, in_the_end, facts.strength / (total_strength + newcomer + 1e-9))
            played = _at_least_once(in_time)
            keeps = played * wins + (1 - played if holds else 0.0)
            facts.final_cups += keeps
            facts.cups_variance += keeps * (1 - keeps)
            facts.final_worth += in_time * (wins * cup.prize - cup.fee) if facts.strength else 0.0
            facts.entered += 1 if facts.strength else 0
            facts.prizes += later * wins * cup.prize
            if cup_stats.can_be_closed and includes(facts.player.deeds, cup.clubs):
                facts.prizes += 0.25 * len(self.players) * cup.prize
            if not holds:
                facts.next_roll += next_roll * wins
                facts.best_cup = max(facts.best_cup, _at_least_once(later) * wins)
                facts.takes_from_leaders += _at_least_once(later) * wins * held / state.cups_to_win

    def own_features(self, facts: PlayerFacts) -> list[float]:
        state, player, average_price = self.state, facts.player, self.stats.average_price
        needs, on_sale, useful_on_sale, rents = state.cups_to_win - facts.held, 0.0, 0.0, 0
        for club in state.board.squares_in(self.unowned):
            visits = self.stats.visits_soon[state.board.steps_to(player.at, club.index)]
            on_sale += visits * club.price / average_price
            useful_on_sale += (
                visits * club.stars / 3 if club.price <= player.cash and not player.deeds & club.set else 0.0
            )
        for club in state.board.squares_in(player.deeds):
            rents += club.rent(player.deeds)
        behind = (player.seat - state.mover.seat - (0 if state.may_roll else 1)) % len(state.players)
        return [
            1.0 if needs <= 1 else 0.0,
            1.0 if needs == 2 else 0.0,
            needs / 3,
            facts.soon.gained,
            facts.later.gained,
            facts.sold_out.gained,
            facts.soon.lost,
            facts.later.lost,
            facts.sold_out.lost,
            compress(10 * facts.soon.chance_of_holding[-1]),
            compress(10 * facts.later.chance_of_holding[-1]),
            compress(10 * facts.sold_out.chance_of_holding[-1]),
            3 * facts.next_roll,
            3 * facts.next_roll if needs <= 1 else 0.0,
            facts.best_cup,
            facts.takes_from_leaders,
            2 * facts.entered / max(1, len(state.board.cups)),
            compress(player.cash / average_price),
            min(1.0, player.cash / average_price),
            compress(state.board.prices.of(player.deeds) / average_price),
            compress(facts.prizes / average_price),
            compress(rents / average_price),
            on_sale,
            useful_on_sale,
            compress(float(state.stars[player.seat])),
            1.0 if state.benched[player.seat] else 0.0,
            player.at / state.board.size,
            behind / len(state.players),
        ]

    def rival_features(self, facts: PlayerFacts) -> list[float]:
        state, average_price = self.state, self.stats.average_price
        soon, later, sold_out, gained, cash, held = 0.0, 0.0, 0.0, 0.0, 0, 0
        for rival in self.players:
            if rival is not facts:
                soon += rival.soon.chance_of_holding[-1]
                later += rival.later.chance_of_holding[-1]
                sold_out += rival.sold_out.chance_of_holding[-1]
                gained += rival.later.gained
                cash, held = cash + rival.player.cash, max(held, rival.held)
        rivals = len(self.players) - 1
        return [
            compress(10 * soon),
            compress(10 * later),
            compress(10 * sold_out),
            gained / rivals,
            compress(cash / rivals / average_price),
            (state.cups_to_win - held) / 3,
            2 / len(self.players),
            2 * count(self.unowned) / max(1, len(state.board.deeds)),
            3 * state.cups_to_win / max(1, len(state.board.cups)),
            compress(state.rules.star_price / average_price),
            compress(state.rules.salary / average_price),
            state.board.size / 40,
        ]

    def clock_features(self, facts: PlayerFacts) -> list[float]:
        """C4: the most cups wins, and worth breaks a tie, so a sure lead in worth counts as half a cup."""
        lead, cups_ahead, richer = 1e9, 1e9, 1.0
        for rival in self.players:
            if rival is not facts:
                gap = (facts.final_worth - rival.final_worth) / self.stats.average_price
                worth = gap / sqrt(gap * gap + 0.01 + 0.1 * (facts.steps_left + rival.steps_left))
                spread = sqrt(facts.cups_variance + rival.cups_variance + 0.02)
                lead = min(lead, (facts.final_cups - rival.final_cups + worth / 2) / spread)
                cups_ahead = min(cups_ahead, facts.held - rival.held + worth / 2)
                richer = min(richer, worth)
        soon, in_sight = urgency(facts.rolls, 3), urgency(facts.rolls, 15)
        return [
            soon,
            in_sight,
            facts.final_cups / self.state.cups_to_win,
            1 + richer,
            in_sight * min(4.0, lead),
            in_sight * min(4.0, -lead),
            soon * min(1.5, cups_ahead),
            soon * min(1.5, -cups_ahead),
        ]


def features(state: ChampionspolyState) -> list[list[float]]:
    """A row for each player who is not out."""
    position = PositionFacts(state)
    return [
        position.own_features(facts) + position.rival_features(facts) + position.clock_features(facts)
        for facts in position.players
    ]
