"""Values Monopoly's deeds by what they complete, and a set by how far its owner can build on it."""

from typing import Final, final

from dorehami.bots.appraiser import Appraiser, Swap
from dorehami.bots.monopoly.chart import AVERAGE_ROLL, SWEET_SPOT, Chart, Quarter, chart_of
from dorehami.engine.core.board import UTILITY, Square, count
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import NOBODY
from dorehami.engine.monopoly.estate import Estate
from dorehami.engine.monopoly.rent import deed_rent

# Shares of a set's income at three houses.
BARE_SET: Final = 0.2
BUILT_SET: Final = 1.1
EACH_FURTHER_STREET: Final = 0.12


@final
class Surveyor(Appraiser):
    def __init__(self, state: Estate, keenness: float) -> None:
        chart = chart_of(state.board)
        super().__init__(state, chart.unit, float(state.rules.bail))
        self.estate: Final = state
        self.chart: Final[Chart] = chart
        self.keenness: Final = keenness  # how much of a set's promise it sees

    def worth(self, deeds: int, cash: int) -> float:
        state, mortgaged = self.estate, self.estate.mortgaged
        plain, funds, whole, promise = cash, cash, 0, 0.0
        for quarter in self.chart.quarters:
            if not deeds & quarter.set:
                continue
            held, spare = 0, 0
            for deed in quarter.deeds:
                if deeds & deed.bit:
                    held += 1
                    plain += deed.price
                    if mortgaged & deed.bit:
                        plain -= deed.half + state.rules.interest[deed.index]
                    else:
                        spare += deed.half
            if quarter.builds and held == quarter.size:
                whole |= quarter.set
                continue
            funds += spare
            if quarter.builds:
                promise += EACH_FURTHER_STREET * quarter.income * (held - 1)
            elif held > 1:
                promise += (quarter.incomes[held - 1] - quarter.incomes[0]) * held / quarter.size * 0.7
        if whole:
            promise += self.promise_of_sets(whole, max(0, funds))
        return plain + self.keenness * promise

    def promise_of_sets(self, whole: int, funds: int) -> float:
        promise = 0.0
        for quarter in self.chart.streets:
            if whole & quarter.set:
                cost = self.cost_to_build(quarter)
                built = 1.0 if funds >= cost else 1 - (cost - funds) / max(cost, quarter.cost)
                promise += quarter.income * (BARE_SET + BUILT_SET * built)
                funds = max(0, funds - cost)
        return promise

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
            mine = player.deeds & wanted.set
            if not mine or mine == wanted.set or unowned & wanted.set:
                continue
            for rival in state.players:
                get = rival.deeds & wanted.set
                if rival is player or not get:
                    continue
                completes = mine | get == wanted.set
                if completes or not unowned:
                    found.append(Swap(rival, 0, get))
                for other in self.chart.streets if completes else []:
                    give = player.deeds & other.set
                    if other is not wanted and 0 != give != other.set == give | rival.deeds & other.set:
                        found.append(Swap(rival, give, get))
        return found

    def rent(self, player: Player, square: Square) -> int:
        """What landing there would cost this player, taking a roll as 7."""
        state = self.estate
        owner = state.owners[square.index]
        if owner == NOBODY or owner == player.seat or state.mortgaged & square.bit:
            return square.amount
        rent = deed_rent(state, square, state.players[owner].deeds)
        return rent * AVERAGE_ROLL if square.kind == UTILITY else rent

    def danger(self, player: Player) -> int:
        """The highest rent on the rivals' buildings."""
        state, worst = self.estate, 0
        threats = state.built & ~player.deeds
        if threats:
            for quarter in self.chart.streets:
                if threats & quarter.set:
                    street = quarter.deeds[-1]
                    worst = max(worst, street.rent[state.levels[street.index]])
        return worst

    def reserve(self, player: Player) -> int:
        return min(int(1.5 * self.unit), int(0.2 * self.unit) + self.danger(player) // 3)

    def spare_cash(self, deeds: int) -> int:
        """What mortgaging would raise without touching a whole set."""
        spare, total = deeds & ~self.chart.sets_of(deeds) & ~self.estate.mortgaged, 0
        if spare:
            for deed in self.estate.board.deeds:
                if spare & deed.bit:
                    total += deed.half
        return total

    def income_lost(self, deed: Square, owned: int) -> float:
        """By mortgaging it."""
        rent = deed_rent(self.estate, deed, owned) * (AVERAGE_ROLL if deed.kind == UTILITY else 1)
        return rent * self.chart.traffic[deed.index] * (1.2 if count(owned & deed.set) > 1 else 1.0)
