"""Values Monopoly's deeds by what they complete, and a set by how far its owner can build on it."""

from typing import Final, final

from dorehami.bots.appraiser import Appraisal, Appraiser, Swap
from dorehami.bots.monopoly.chart import AVERAGE_ROLL, SWEET_SPOT, Chart, Quarter, chart_of
from dorehami.engine.bitsets import count
from dorehami.engine.core.board import Square
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import NOBODY
from dorehami.engine.monopoly.board import MonopolySquare
from dorehami.engine.monopoly.state import MonopolyState

# Shares of a set's income at three houses.
BARE_SET: Final = 0.2
BUILT_SET: Final = 1.1


@final
class Prospect:
    """A whole set, what building it up would still cost, and the owner's next best set."""

    def __init__(self, income: float, cost: int, full_cost: int) -> None:
        self.income: Final = income
        self.cost: Final = cost
        self.full_cost: Final[int] = max(cost, full_cost)
        self.after: Prospect | None = None


@final
class Portfolio(Appraisal):
    """Deeds with a whole set among them, whose worth grows faster than the cash beside them."""

    def __init__(self, value: float, spare: int, best: Prospect) -> None:
        super().__init__(value)
        self.spare: Final = spare
        self.best: Final = best

    def worth(self, cash: int) -> float:
        worth, funds = self.value + cash, max(0, cash + self.spare)
        prospect: Prospect | None = self.best
        while prospect is not None:
            lacking = float(prospect.cost - funds) / prospect.full_cost if funds < prospect.cost else 0.0
            worth += prospect.income * (BARE_SET + BUILT_SET * (1 - lacking))
            funds, prospect = max(0, funds - prospect.cost), prospect.after
        return worth


@final
class Surveyor(Appraiser):
    def __init__(self, state: MonopolyState, keenness: float) -> None:
        chart = chart_of(state.board)
        super().__init__(state, chart.unit, float(state.rules.bail))
        self.estate: Final = state
        self.chart: Final[Chart] = chart
        self.keenness: Final = keenness  # how much of a set's promise it sees
        self.danger_seen = 0
        self.danger_key = -1  # the count of changes to buildings, and the seat, when it was last worked out

    def appraise(self, deeds: int) -> Appraisal:
        board, mortgaged = self.estate.board, deeds & self.estate.mortgaged
        promise, whole = 0.0, 0
        best: Prospect | None = None
        last: Prospect | None = None
        for quarter in self.chart.quarters:
            held = deeds & quarter.set
            if quarter.builds and held == quarter.set:
                whole |= held
                prospect = Prospect(self.keenness * quarter.income, self.cost_to_build(quarter), quarter.cost)
                if last is None:
                    best = prospect
                else:
                    last.after = prospect
                last = prospect
            elif held & (held - 1):  # two or more
                promise += quarter.promises[count(held)]
        value = board.prices.of(deeds) + self.keenness * promise
        if mortgaged:
            value -= board.halves.of(mortgaged) + self.estate.transfer_cost(mortgaged)
        if best is None:
            return Appraisal(value)
        return Portfolio(value, board.halves.of(deeds & ~whole & ~mortgaged), best)

    def use_of(self, player: Player, deed: Square) -> float:
        return super().use_of(player, deed) if (player.deeds | deed.bit) & deed.set != deed.bit else 0.0

    def cost_to_build(self, quarter: Quarter) -> int:
        state = self.estate
        if not (state.built | state.mortgaged) & quarter.set:
            return quarter.cost
        cost = 0
        for street in quarter.deeds:
            cost += street.house * max(0, SWEET_SPOT - state.levels[street.index])
            if state.mortgaged & street.bit:
                cost += street.half
        return cost

    def swaps(self, player: Player) -> list[Swap]:
        """A rival's share of a set that is sold out, for cash or for this player's share of another."""
        found: list[Swap] = []
        state = self.estate
        unowned = state.unowned()
        for wanted in self.chart.streets:
            missing = wanted.set & ~player.deeds
            if not missing or missing == wanted.set or unowned & missing:
                continue
            for rival in state.players:
                get = rival.deeds & missing
                if get == missing:
                    found.append(Swap(rival, 0, get))
                    self.add_exchanges(found, player, rival, wanted)
                elif get and not unowned and not state.built:
                    found.append(Swap(rival, 0, get))  # a set split three ways, in a game that is stuck
        return found

    def add_exchanges(self, found: list[Swap], player: Player, rival: Player, wanted: Quarter) -> None:
        for other in self.chart.streets:
            give, theirs = player.deeds & other.set, rival.deeds & other.set
            if other is not wanted and give and theirs and give | theirs == other.set:
                found.append(Swap(rival, give, rival.deeds & wanted.set))

    def lots(self, player: Player) -> list[int]:
        shares = [player.deeds & q.set for q in self.chart.quarters if not self.estate.built & q.set]
        return [share for share in shares if share]

    def is_worth_a_look(self, player: Player, swap: Swap) -> bool:
        """A sale or a purchase, or an exchange that adds to a group on one side at least."""
        if not swap.give or not swap.get:
            return swap.give | swap.get != 0
        given, got = (
            self.estate.board.squares_in(swap.give)[0].set,
            self.estate.board.squares_in(swap.get)[0].set,
        )
        return given != got and (player.deeds & got != 0 or swap.rival.deeds & given != 0)

    def rent(self, player: Player, square: MonopolySquare) -> int:
        """What landing there would cost this player, taking a roll as 7."""
        state = self.estate
        owner = state.owners[square.index]
        if owner == NOBODY or owner == player.seat or state.mortgaged & square.bit:
            return square.tax
        return square.rent_due(state.players[owner].deeds, state.levels[square.index], AVERAGE_ROLL)

    def danger(self, player: Player) -> int:
        """The highest rent on the rivals' buildings."""
        state = self.estate
        threats, key = state.built & ~player.deeds, state.building_changes * 8 + player.seat
        if not threats:
            return 0
        if key != self.danger_key:
            self.danger_seen, self.danger_key = 0, key
            for quarter in self.chart.streets:
                if threats & quarter.set:
                    street = quarter.dearest
                    self.danger_seen = max(self.danger_seen, street.rents[state.levels[street.index]])
        return self.danger_seen

    def reserve(self, player: Player) -> int:
        return min(self.chart.most_reserve, self.chart.least_reserve + self.danger(player) // 3)

    def income_lost(self, deed: MonopolySquare, owned: int) -> float:
        """By mortgaging it."""
        rent = deed.rent_due(owned, self.estate.levels[deed.index], AVERAGE_ROLL)
        return rent * self.chart.traffic[deed.index] * (1.2 if count(owned & deed.set) > 1 else 1.0)
