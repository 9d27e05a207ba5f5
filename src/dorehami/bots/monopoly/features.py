"""The neural network's inputs for a Monopoly position. Amounts are in average deed prices."""

from typing import Final, final

from dorehami.bots.clock import urgency
from dorehami.bots.monopoly.board_stats import AVERAGE_ROLL, TARGET_LEVEL, BoardStats, GroupStats, stats_of
from dorehami.bots.monopoly.worth_forecast import Earner, forecast, lead
from dorehami.bots.neural_network import compress
from dorehami.engine.bitsets import MOST_SQUARES, count, has, includes, without
from dorehami.engine.core.state import Player
from dorehami.engine.monopoly.board import HOTEL
from dorehami.engine.monopoly.state import MonopolyState

# These are the chances of moving each number of steps.
ONE_ROLL: Final[list[float]] = [max(0, 6 - abs(steps - 7)) / 36 for steps in range(13)]
TWO_ROLLS: Final[list[float]] = [
    sum([max(0, 6 - abs(first - 7)) * max(0, 6 - abs(steps - first - 7)) for first in range(13)]) / 1296
    for steps in range(25)
]
POWERS_OF_FOUR: Final[list[float]] = [float(4**power) for power in range(MOST_SQUARES)]
LATER_FUNDS: Final = 3.0  # A few more laps might bring this many average prices.


@final
class PlayerFacts:
    """One player's means, and what they would earn if those went into buildings."""

    def __init__(self, state: MonopolyState, stats: BoardStats, player: Player) -> None:
        self.player: Final = player
        self.sets: Final[int] = stats.whole_sets(player.deeds)
        self.liquid: Final[int] = player.cash + state.board.halves.of(
            without(player.deeds, self.sets | state.mortgaged)
        )
        self.means: Final[int] = max(0, state.means(player))
        self.funds: float = self.liquid - 0.5 * stats.average_price
        self.later_funds: float = self.funds + LATER_FUNDS * stats.average_price
        self.houses_left: int = state.houses
        self.income = 0.0
        self.added_now = 0.0  # This income would be added by building with the funds.
        self.added_later = 0.0  # This would be added by building with the later funds.
        self.most_added = 0.0  # This would be added by building all that the bank's stock allows.
        self.left_over = 0.0
        self.top_rent = 0.0
        self.rent_squares = 0.0
        self.houses = 0
        self.station_income = 0.0  # It counts utilities too, and ignores mortgages.
        # The next five are in `GroupStats.appeal`.
        self.completable_sets = 0.0  # The bank still has all the rest of these sets.
        self.blocked_sets = 0.0  # The player has a share of these, and so do rivals.
        self.best_set_by_trade = 0.0  # One rival has all the rest of this set.
        self.best_set_by_exchange = 0.0  # The player could complete a set for that rival in return.
        self.set_given_in_exchange = 0.0
        self.rent_due = 0.0  # This is expected on the next roll, and `rent_due_later` on the one after.
        self.ruin_risk = 0.0
        self.rent_due_later = 0.0
        self.rent_coming = 0.0  # This is expected from the rivals' next rolls.
        self.rent_coming_later = 0.0


@final
class PositionFacts:
    def __init__(self, state: MonopolyState) -> None:
        self.state: Final = state
        self.stats: Final[BoardStats] = stats_of(state.board)
        self.unowned: Final[int] = state.unowned()
        self.rents: Final[list[float]] = [0.0] * state.board.size
        self.planned_rents: Final[list[float]] = [0.0] * state.board.size
        self.players: Final[list[PlayerFacts]] = [
            PlayerFacts(state, self.stats, p) for p in state.players if not p.out
        ]
        self.earners: Final[list[Earner]] = [self.read_player(facts) for facts in self.players]
        for facts in self.players:
            self.read_next_rolls(facts)
        rules = state.rules
        extras = (0.15 if rules.salaries_on_start > 1 else 0.0) + (0.4 if rules.parking_pot else 0.0)
        self.salary: Final[float] = rules.salary * (1 + extras) + rules.snake_eyes / 6
        forecast(state, self.earners, self.salary, self.stats.average_price)

    def read_player(self, facts: PlayerFacts) -> Earner:
        self.read_deeds(facts)
        earner = Earner(self.state, facts.player, facts.income)
        earner.funds, earner.to_sell = facts.funds, float(facts.means - facts.liquid)
        if facts.sets:
            self.plan_buildings(facts, 1, TARGET_LEVEL)
            earner.first_cost, earner.first_added = earner.funds - facts.funds, facts.most_added
        facts.left_over = max(0.0, facts.funds)
        if facts.sets:
            self.plan_buildings(facts, TARGET_LEVEL + 1, HOTEL)
            earner.further_cost = earner.funds - facts.funds - earner.first_cost
            earner.further_added = facts.most_added - earner.first_added
        earner.rent_squares = facts.rent_squares + facts.added_now * facts.top_rent
        return earner

    def read_deeds(self, facts: PlayerFacts) -> None:
        state, deeds = self.state, facts.player.deeds
        for group in self.stats.groups:
            if not deeds & group.set:
                continue
            held = count(deeds & group.set)
            if not group.is_colour_set:
                facts.station_income += group.incomes[held - 1] * held / group.size
            elif held < group.size:
                self.read_partial_set(facts, group, held)
            for deed in group.deeds:
                if deed.is_in(deeds) and not state.is_mortgaged(deed):
                    level = state.levels[deed.index]
                    rent = float(deed.rent_due(deeds, level, AVERAGE_ROLL))
                    self.rents[deed.index] = self.planned_rents[deed.index] = rent
                    facts.income += rent * self.stats.landing_rates[deed.index]
                    facts.rent_squares += rent * rent * self.stats.landing_rates[deed.index]
                    facts.top_rent = max(facts.top_rent, rent)
                    facts.houses += level % HOTEL

    def read_partial_set(self, facts: PlayerFacts, group: GroupStats, held: int) -> None:
        deeds = facts.player.deeds
        missing = without(group.set, deeds)
        if includes(self.unowned, missing):
            facts.completable_sets += group.appeal / POWERS_OF_FOUR[group.size - held - 1]
            return
        facts.blocked_sets += group.appeal * held / group.size
        for rival in self.players:
            if includes(rival.player.deeds, missing):
                facts.best_set_by_trade = max(facts.best_set_by_trade, group.appeal)
                for other in self.stats.colour_sets:
                    theirs = rival.player.deeds & other.set
                    is_split = 0 != theirs != other.set and includes(theirs | deeds, other.set)
                    if other is not group and is_split and group.appeal > facts.best_set_by_exchange:
                        facts.best_set_by_exchange, facts.set_given_in_exchange = group.appeal, other.appeal

    def plan_buildings(self, facts: PlayerFacts, lowest: int, highest: int) -> None:
        """Spends the funds on these levels, the set with the best return first."""
        state = self.state
        for group in self.stats.colour_sets:
            if not facts.sets & group.set:
                continue
            if lowest == 1 and state.mortgaged & group.set:
                lifting = 1.1 * state.board.halves.of(state.mortgaged & group.set)
                facts.funds, facts.later_funds = facts.funds - lifting, facts.later_funds - lifting
            for level in range(lowest, highest + 1):
                for street in group.deeds:
                    if state.levels[street.index] >= level:
                        continue
                    if level < HOTEL:
                        facts.houses_left -= 1
                    if facts.houses_left < 0 or (level == HOTEL and not state.hotels):
                        return
                    price = float(max(1, street.hotel if level == HOTEL else street.house))
                    rise = float(street.rents[level] - street.rents[level - 1])
                    income = rise * self.stats.landing_rates[street.index]
                    facts.most_added += income
                    if facts.later_funds > 0:
                        facts.added_later += income * min(1.0, facts.later_funds / price)
                    if facts.funds > 0:
                        part = min(1.0, facts.funds / price)
                        facts.added_now += income * part
                        self.planned_rents[street.index] += rise * part
                        facts.top_rent = max(facts.top_rent, self.planned_rents[street.index])
                    facts.funds, facts.later_funds = facts.funds - price, facts.later_funds - price

    def read_next_rolls(self, facts: PlayerFacts) -> None:
        """Adds up what the player's next two rolls may cost, and whom they would pay."""
        state, player = self.state, facts.player
        moves = 0.3 if 0 < state.jail[player.seat] < state.rules.jail_tries else 1.0
        for owner in self.players:
            if owner is facts:
                continue
            # Only the player whose turn it is can build before the others roll.
            rents = self.planned_rents if owner.player is state.mover else self.rents
            deeds, index = owner.player.deeds, player.at
            for steps in range(1, len(TWO_ROLLS)):
                index = index + 1 if index + 1 < state.board.size else 0
                if not has(deeds, index):
                    continue
                later = moves * TWO_ROLLS[steps] * self.planned_rents[index]
                facts.rent_due_later += later
                owner.rent_coming_later += later
                if steps < len(ONE_ROLL):
                    chance, rent = moves * ONE_ROLL[steps], rents[index]
                    facts.rent_due += chance * rent
                    owner.rent_coming += chance * rent
                    facts.ruin_risk += chance * min(1.0, max(0.0, rent - facts.liquid) / (facts.means + 1.0))

    def own_features(self, facts: PlayerFacts) -> list[float]:
        state, player, average_price = self.state, facts.player, self.stats.average_price
        halves, mortgaged = state.board.halves, player.deeds & state.mortgaged
        behind = (player.seat - state.mover.seat - (0 if state.may_roll else 1)) % len(state.players)
        return [
            compress(player.cash / average_price),
            compress(facts.liquid / average_price),
            compress(facts.means / average_price),
            compress(facts.left_over / average_price),
            compress(halves.of(without(mortgaged, facts.sets)) / average_price),
            compress(halves.of(mortgaged & facts.sets) / average_price),
            compress(facts.income / average_price),
            compress((facts.income + facts.added_now) / average_price),
            compress((facts.income + facts.added_later) / average_price),
            compress((facts.income + facts.most_added) / average_price),
            compress(facts.top_rent / average_price),
            compress(facts.station_income / average_price),
            compress(facts.completable_sets / average_price),
            compress(facts.blocked_sets / average_price),
            compress(facts.best_set_by_trade / average_price),
            compress(facts.best_set_by_exchange / average_price),
            compress(facts.set_given_in_exchange / average_price),
            facts.rent_due / average_price,
            facts.rent_due_later / average_price,
            facts.rent_coming / average_price,
            facts.rent_coming_later / average_price,
            4 * facts.ruin_risk,
            3 * facts.houses / (state.rules.houses + 1),
            player.at / state.board.size,
            1.0 if state.jail[player.seat] else 0.0,
            min(2.0, len(state.jail_cards[player.seat])),
            behind / len(state.players),
            1.0 if player is state.mover else 0.0,
        ]

    def rival_features(self, facts: PlayerFacts) -> list[float]:
        state, average_price, rivals = self.state, self.stats.average_price, len(self.players) - 1
        now, planned, later, best, best_later, top_rent, liquid, means = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0, 0
        for rival in self.players:
            if rival is not facts:
                now += rival.income
                planned += rival.income + rival.added_now
                later += rival.income + rival.added_later
                best = max(best, rival.income + rival.added_now)
                best_later = max(best_later, rival.income + rival.most_added)
                top_rent = max(top_rent, rival.top_rent)
                liquid, means = liquid + rival.liquid, max(means, rival.means)
        rules, salary = state.rules, self.salary / average_price
        flow_a_lap = (
            salary + ((facts.income + facts.added_now) * rivals - planned) / AVERAGE_ROLL / average_price
        )
        return [
            compress(now / average_price),
            compress(planned / average_price),
            compress(later / average_price),
            compress(best / average_price),
            compress(best_later / average_price),
            compress(top_rent / average_price),
            compress(liquid / rivals / average_price),
            compress(means / average_price),
            compress(max(0.0, flow_a_lap)),
            compress(max(0.0, -flow_a_lap)),
            2 / len(self.players),
            2 * count(self.unowned) / max(1, len(state.board.deeds)),
            state.houses / (rules.houses + 1),
            compress(salary),
            1.0 if rules.speed_die else 0.0,
            state.board.size / 40,
        ]

    def clock_features(self, earner: Earner) -> list[float]:
        average_price = self.stats.average_price
        at_the_end, as_it_stands = lead(earner, self.earners, False), lead(earner, self.earners, True)
        soon, in_sight = urgency(earner.rolls, 5), urgency(earner.rolls, 30)
        return [
            soon,
            in_sight,
            compress(earner.worth / average_price),
            compress(earner.final_worth() / average_price),
            compress(earner.income / average_price),
            earner.presence,
            compress(min(8.0, at_the_end)),
            compress(min(8.0, -at_the_end)),
            in_sight * min(5.0, at_the_end),
            in_sight * min(5.0, -at_the_end),
            in_sight * min(5.0, as_it_stands),
            in_sight * min(5.0, -as_it_stands),
        ]


def features(state: MonopolyState) -> list[list[float]]:
    """A row for each player who is not out."""
    position = PositionFacts(state)
    return [
        position.own_features(facts) + position.rival_features(facts) + position.clock_features(earner)
        for facts, earner in zip(position.players, position.earners, strict=True)
    ]
