"""What the fitted network is told of a Monopoly position. Amounts are in average deed prices."""

from typing import Final, final

from dorehami.bots.monopoly.chart import AVERAGE_ROLL, SWEET_SPOT, Chart, Quarter, chart_of
from dorehami.bots.network import squash
from dorehami.engine.bitsets import count
from dorehami.engine.core.state import Player
from dorehami.engine.monopoly.board import HOTEL
from dorehami.engine.monopoly.state import MonopolyState

ONE_ROLL: Final[list[float]] = [max(0, 6 - abs(steps - 7)) / 36 for steps in range(13)]
TWO_ROLLS: Final[list[float]] = [
    sum([max(0, 6 - abs(first - 7)) * max(0, 6 - abs(steps - first - 7)) for first in range(13)]) / 1296
    for steps in range(25)
]
LATER_FUNDS: Final = 3.0  # what a few more laps might bring


@final
class Outlook:
    """One player's means, and what they would earn if those went into buildings."""

    def __init__(self, state: MonopolyState, chart: Chart, player: Player) -> None:
        self.player: Final = player
        self.sets: Final[int] = chart.sets_of(player.deeds)
        self.liquid: Final[int] = player.cash + state.board.halves.of(
            player.deeds & ~self.sets & ~state.mortgaged
        )
        self.means: Final[int] = max(0, state.means(player))
        self.funds: float = self.liquid - 0.5 * chart.unit
        self.later_funds: float = self.funds + LATER_FUNDS * chart.unit
        self.stock: int = state.houses
        self.income = 0.0  # now
        self.planned = 0.0  # added by building with the funds
        self.later = 0.0  # by building with the later funds
        self.utmost = 0.0  # by building all that the bank's stock allows
        self.left_over = 0.0
        self.top_rent = 0.0
        self.houses = 0
        self.lines = 0.0  # the income of stations and utilities, were none mortgaged
        self.lucky = 0.0  # of sets that landing could still complete
        self.shares = 0.0  # of the sets that it can block
        self.near = 0.0  # of the best set that one rival could complete for it
        self.exchange = 0.0  # the same, where it could complete one for that rival too
        self.conceded = 0.0
        self.due = 0.0  # on its next roll
        self.ruin = 0.0
        self.due_later = 0.0
        self.coming = 0.0  # on the rivals' next rolls
        self.coming_later = 0.0


@final
class Reading:
    def __init__(self, state: MonopolyState) -> None:
        self.state: Final = state
        self.chart: Final[Chart] = chart_of(state.board)
        self.unowned: Final[int] = state.unowned()
        self.rents: Final[list[float]] = [0.0] * state.board.size
        self.planned_rents: Final[list[float]] = [0.0] * state.board.size
        self.outlooks: Final[list[Outlook]] = [
            Outlook(state, self.chart, p) for p in state.players if not p.out
        ]
        for outlook in self.outlooks:
            self.read_deeds(outlook)
            if outlook.sets:
                self.plan(outlook, 1, SWEET_SPOT)
            outlook.left_over = max(0.0, outlook.funds)
            if outlook.sets:
                self.plan(outlook, SWEET_SPOT + 1, HOTEL)
        for outlook in self.outlooks:
            self.read_road(outlook)

    def read_deeds(self, outlook: Outlook) -> None:
        state, deeds = self.state, outlook.player.deeds
        for quarter in self.chart.quarters:
            if not deeds & quarter.set:
                continue
            held = count(deeds & quarter.set)
            if not quarter.builds:
                outlook.lines += quarter.incomes[held - 1] * held / quarter.size
            elif held < quarter.size:
                self.read_share(outlook, quarter, held)
            for deed in quarter.deeds:
                if deeds & deed.bit and not state.mortgaged & deed.bit:
                    level = state.levels[deed.index]
                    rent = float(deed.rent_due(deeds, level, AVERAGE_ROLL))
                    self.rents[deed.index] = self.planned_rents[deed.index] = rent
                    outlook.income += rent * self.chart.traffic[deed.index]
                    outlook.top_rent = max(outlook.top_rent, rent)
                    outlook.houses += level % HOTEL

    def read_share(self, outlook: Outlook, quarter: Quarter, held: int) -> None:
        deeds = outlook.player.deeds
        missing = quarter.set & ~deeds
        if missing & self.unowned == missing:
            outlook.lucky += quarter.appeal / (1 << 2 * (quarter.size - held - 1))
            return
        outlook.shares += quarter.appeal * held / quarter.size
        for rival in self.outlooks:
            if rival.player.deeds & missing == missing:
                outlook.near = max(outlook.near, quarter.appeal)
                for other in self.chart.streets:
                    theirs = rival.player.deeds & other.set
                    pairs = other is not quarter and 0 != theirs != other.set == theirs | deeds & other.set
                    if pairs and quarter.appeal > outlook.exchange:
                        outlook.exchange, outlook.conceded = quarter.appeal, other.appeal

    def plan(self, outlook: Outlook, lowest: int, highest: int) -> None:
        """Spends the funds on these levels, the set with the best return first."""
        state = self.state
        for quarter in self.chart.streets:
            if not outlook.sets & quarter.set:
                continue
            if lowest == 1 and state.mortgaged & quarter.set:
                lifting = 1.1 * state.board.halves.of(state.mortgaged & quarter.set)
                outlook.funds, outlook.later_funds = outlook.funds - lifting, outlook.later_funds - lifting
            for level in range(lowest, highest + 1):
                for street in quarter.deeds:
                    if state.levels[street.index] >= level:
                        continue
                    if level < HOTEL:
                        outlook.stock -= 1
                    if outlook.stock < 0 or (level == HOTEL and not state.hotels):
                        return
                    price = float(max(1, street.hotel if level == HOTEL else street.house))
                    rise = float(street.rents[level] - street.rents[level - 1])
                    income = rise * self.chart.traffic[street.index]
                    outlook.utmost += income
                    if outlook.later_funds > 0:
                        outlook.later += income * min(1.0, outlook.later_funds / price)
                    if outlook.funds > 0:
                        part = min(1.0, outlook.funds / price)
                        outlook.planned += income * part
                        self.planned_rents[street.index] += rise * part
                        outlook.top_rent = max(outlook.top_rent, self.planned_rents[street.index])
                    outlook.funds, outlook.later_funds = outlook.funds - price, outlook.later_funds - price

    def read_road(self, outlook: Outlook) -> None:
        """What its next two rolls may cost it, and whom they would pay."""
        state, player = self.state, outlook.player
        moves = 0.3 if 0 < state.jail[player.seat] < state.rules.jail_tries else 1.0
        for owner in self.outlooks:
            if owner is outlook:
                continue
            # Only the player whose turn it is can build before the others roll.
            rents = self.planned_rents if owner.player is state.mover else self.rents
            deeds, index = owner.player.deeds, player.at
            for steps in range(1, len(TWO_ROLLS)):
                index = index + 1 if index + 1 < state.board.size else 0
                if not deeds >> index & 1:
                    continue
                later = moves * TWO_ROLLS[steps] * self.planned_rents[index]
                outlook.due_later += later
                owner.coming_later += later
                if steps < len(ONE_ROLL):
                    chance, rent = moves * ONE_ROLL[steps], rents[index]
                    outlook.due += chance * rent
                    owner.coming += chance * rent
                    outlook.ruin += chance * min(1.0, max(0.0, rent - outlook.liquid) / (outlook.means + 1.0))

    def own(self, o: Outlook) -> list[float]:
        state, player, unit = self.state, o.player, self.chart.unit
        halves, mortgaged = state.board.halves, player.deeds & state.mortgaged
        behind = (player.seat - state.mover.seat - (0 if state.may_roll else 1)) % len(state.players)
        return [
            squash(player.cash / unit),
            squash(o.liquid / unit),
            squash(o.means / unit),
            squash(o.left_over / unit),
            squash(halves.of(mortgaged & ~o.sets) / unit),
            squash(halves.of(mortgaged & o.sets) / unit),
            squash(o.income / unit),
            squash((o.income + o.planned) / unit),
            squash((o.income + o.later) / unit),
            squash((o.income + o.utmost) / unit),
            squash(o.top_rent / unit),
            squash(o.lines / unit),
            squash(o.lucky / unit),
            squash(o.shares / unit),
            squash(o.near / unit),
            squash(o.exchange / unit),
            squash(o.conceded / unit),
            o.due / unit,
            o.due_later / unit,
            o.coming / unit,
            o.coming_later / unit,
            4 * o.ruin,
            3 * o.houses / (state.rules.houses + 1),
            player.at / state.board.size,
            1.0 if state.jail[player.seat] else 0.0,
            min(2.0, len(state.jail_cards[player.seat])),
            behind / len(state.players),
            1.0 if player is state.mover else 0.0,
        ]

    def others(self, o: Outlook) -> list[float]:
        state, unit, rivals = self.state, self.chart.unit, len(self.outlooks) - 1
        now, planned, later, best, best_later, top_rent, liquid, means = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0, 0
        for rival in self.outlooks:
            if rival is not o:
                now += rival.income
                planned += rival.income + rival.planned
                later += rival.income + rival.later
                best = max(best, rival.income + rival.planned)
                best_later = max(best_later, rival.income + rival.utmost)
                top_rent = max(top_rent, rival.top_rent)
                liquid, means = liquid + rival.liquid, max(means, rival.means)
        rules = state.rules
        extras = (0.15 if rules.salaries_on_start > 1 else 0.0) + (0.4 if rules.parking_pot else 0.0)
        salary = (rules.salary * (1 + extras) + rules.snake_eyes / 6) / unit
        flow = salary + ((o.income + o.planned) * rivals - planned) / AVERAGE_ROLL / unit  # in a lap
        return [
            squash(now / unit),
            squash(planned / unit),
            squash(later / unit),
            squash(best / unit),
            squash(best_later / unit),
            squash(top_rent / unit),
            squash(liquid / rivals / unit),
            squash(means / unit),
            squash(max(0.0, flow)),
            squash(max(0.0, -flow)),
            2 / len(self.outlooks),
            2 * count(self.unowned) / max(1, len(state.board.deeds)),
            state.houses / (rules.houses + 1),
            squash(salary),
            1.0 if rules.speed_die else 0.0,
            state.board.size / 40,
        ]


def features(state: MonopolyState) -> list[list[float]]:
    """A row for each player who is not out."""
    reading = Reading(state)
    return [reading.own(outlook) + reading.others(outlook) for outlook in reading.outlooks]
