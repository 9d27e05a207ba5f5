"""Values Monopoly's deeds by what they complete, and a set by how far its owner can build on it."""

from typing import Final, final

from dorehami.bots.clock import rolls_left
from dorehami.bots.monopoly.board_stats import AVERAGE_ROLL, TARGET_LEVEL, BoardStats, GroupStats, stats_of
from dorehami.bots.valuation import DeedsValue, Swap, Valuation
from dorehami.engine.bitsets import count, more_than_one, overlaps, without
from dorehami.engine.core.board import Square
from dorehami.engine.core.rules import MOST_PLAYERS
from dorehami.engine.core.squares import least_cost
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import NOBODY
from dorehami.engine.monopoly.board import MonopolySquare
from dorehami.engine.monopoly.state import MonopolyState

# A whole set is worth the first share of its income at three houses, and the second more once it is built.
UNBUILT_SET_SHARE: Final = 0.2
BUILT_SET_SHARE: Final = 1.1
LANDINGS_TO_EARN: Final = (
    1.0  # A set has earned that once the rivals have rolled this many times for each square.
)


@final
class BuildableSet:
    """A whole set, what building it up would still cost, and the owner's next best set."""

    def __init__(self, income: float, cost: int, full_cost: int) -> None:
        self.income: Final = income
        self.cost: Final = cost
        self.full_cost: Final[int] = max(cost, full_cost)
        self.next_best: BuildableSet | None = None


@final
class ValueWithSets(DeedsValue):
    """The value of deeds that include a whole set. Cash adds more than its face, since it can build."""

    def __init__(self, value: float, spare: int, best: BuildableSet) -> None:
        super().__init__(value)
        self.spare: Final = spare
        self.best: Final = best

    def worth(self, cash: int) -> float:
        worth, funds = self.value + cash, max(0, cash + self.spare)
        buildable: BuildableSet | None = self.best
        while buildable is not None:
            lacking = float(buildable.cost - funds) / buildable.full_cost if funds < buildable.cost else 0.0
            worth += buildable.income * (UNBUILT_SET_SHARE + BUILT_SET_SHARE * (1 - lacking))
            funds, buildable = max(0, funds - buildable.cost), buildable.next_best
        return worth


@final
class DeedValues(Valuation):
    def __init__(self, state: MonopolyState, optimism: float) -> None:
        stats = stats_of(state.board)
        super().__init__(state, stats.average_price, float(state.rules.bail))
        self.monopoly: Final = state
        self.stats: Final[BoardStats] = stats
        self.optimism: Final = optimism  # It scales what a set is thought to add to its deeds' prices.
        self.cached_rent = 0
        self.cached_rent_key = -1  # It tells which buildings and which seat the cached rent is for.

    def value_of(self, deeds: int) -> DeedsValue:
        board, mortgaged = self.monopoly.board, deeds & self.monopoly.mortgaged
        bonus, whole = 0.0, 0
        best: BuildableSet | None = None
        last: BuildableSet | None = None
        for group in self.stats.groups:
            held = deeds & group.set
            if not held:
                continue
            if group.is_colour_set and held == group.set:
                whole |= held
                buildable = BuildableSet(self.optimism * group.income, self.cost_to_build(group), group.cost)
                if last is None:
                    best = buildable
                else:
                    last.next_best = buildable
                last = buildable
            elif more_than_one(held):
                bonus += group.bonuses[count(held)]
        value = board.prices.of(deeds) + self.optimism * bonus
        if mortgaged:
            value -= board.halves.of(mortgaged) + self.monopoly.transfer_cost(mortgaged)
        if best is None:
            return DeedsValue(value)
        return ValueWithSets(value, board.halves.of(without(deeds, whole | mortgaged)), best)

    def gain_from_buying(self, player: Player, deed: Square) -> float:
        has_others_of_set = overlaps(player.deeds, without(deed.set, deed.bit))
        return super().gain_from_buying(player, deed) if has_others_of_set else 0.0

    def colour_sets(self) -> list[int]:
        return self.stats.colour_set_bits

    def is_of_use(self, player: Player, deeds: int) -> bool:
        return any(deeds & group.set and player.deeds & group.set for group in self.stats.groups)

    def printed(self, deeds: int) -> int:
        board = self.monopoly.board
        return board.prices.of(deeds) - board.halves.of(deeds & self.monopoly.mortgaged)

    def lasting(self, player: Player) -> float:
        state = self.monopoly
        if not state.time_called and not state.expects_time():
            return 1.0
        rolls = rolls_left(state, player) * len(state.others(player.seat))
        return min(1.0, rolls / (LANDINGS_TO_EARN * state.board.size))

    def kept_for(self, swap: Swap) -> int:
        kept, moved = 0, swap.deeds()
        for group in self.stats.groups:
            if moved & group.set:
                kept |= group.set
        return kept

    def spare(self, state: State, player: Player, kept: int) -> int:
        assert isinstance(state, MonopolyState)
        return without(player.deeds, self.stats.whole_sets(player.deeds) | state.mortgaged | kept)

    def spare_deeds(self, state: State, player: Player, kept: int) -> list[Square]:
        deeds = self.monopoly.board.squares_in(self.spare(state, player, kept))
        deeds.sort(key=lambda deed: self.income_of(deed, player.deeds) / (deed.half + 1))
        return list(deeds)

    def spare_cash(self, state: State, player: Player, kept: int) -> int:
        return state.board.halves.of(self.spare(state, player, kept))

    def cost_to_build(self, group: GroupStats) -> int:
        state = self.monopoly
        mortgaged = state.mortgaged & group.set
        cost = state.board.halves.of(mortgaged) if mortgaged else 0
        if not state.built & group.set:
            return cost + group.cost
        for street in group.deeds:
            cost += street.house * max(0, TARGET_LEVEL - state.levels[street.index])
        return cost

    def swaps(self, player: Player) -> list[Swap]:
        """Asks for a rival's share of a set that is sold out, for cash or for a share of another set."""
        found: list[Swap] = []
        state = self.monopoly
        unowned = state.unowned()
        for wanted in self.stats.colour_sets:
            held = wanted.set & player.deeds
            if not held or held == wanted.set or unowned & wanted.set:
                continue
            missing = without(wanted.set, held)
            for rival in state.players:
                get = rival.deeds & missing
                if get == missing:
                    found.append(Swap(rival, 0, get))
                    self.add_exchanges(found, player, rival, wanted)
                elif get and not unowned and not state.built:
                    found.append(Swap(rival, 0, get))  # The set is split three ways, and the game is stuck.
        return found

    def add_exchanges(self, found: list[Swap], player: Player, rival: Player, wanted: GroupStats) -> None:
        for other in self.stats.colour_sets:
            give, theirs = player.deeds & other.set, rival.deeds & other.set
            if other is not wanted and give and theirs and give | theirs == other.set:
                found.append(Swap(rival, give, rival.deeds & wanted.set))

    def tradable_sets(self, player: Player) -> list[int]:
        shares = [
            player.deeds & group.set for group in self.stats.groups if not self.monopoly.built & group.set
        ]
        return [share for share in shares if share]

    def is_worth_pricing(self, player: Player, swap: Swap) -> bool:
        """Any sale or purchase is, and so is an exchange that adds to a group on at least one side."""
        if not swap.give or not swap.get:
            return swap.deeds() != 0
        board = self.monopoly.board
        given, got = board.squares_in(swap.give)[0].set, board.squares_in(swap.get)[0].set
        return given != got and (overlaps(player.deeds, got) or overlaps(swap.rival.deeds, given))

    def rent(self, player: Player, square: MonopolySquare) -> int:
        """What landing there would cost this player, taking a roll as 7."""
        state = self.monopoly
        owner = state.owners[square.index]
        if owner == NOBODY or owner == player.seat or state.is_mortgaged(square):
            return least_cost(state, player, square)
        return square.rent_due(state.players[owner].deeds, state.levels[square.index], AVERAGE_ROLL)

    def highest_rival_rent(self, player: Player) -> int:
        """The highest rent on the rivals' buildings."""
        state = self.monopoly
        key = state.building_changes * MOST_PLAYERS + player.seat
        if key != self.cached_rent_key:
            self.cached_rent, self.cached_rent_key = 0, key
            threats = without(state.built, player.deeds)
            for group in self.stats.colour_sets:
                if threats & group.set:
                    street = group.highest_rent_deed
                    self.cached_rent = max(self.cached_rent, street.rents[state.levels[street.index]])
        return self.cached_rent

    def reserve(self, player: Player) -> int:
        stats = self.stats
        if not self.monopoly.built:
            return stats.least_reserve
        return min(stats.most_reserve, stats.least_reserve + self.highest_rival_rent(player) // 3)

    def income_of(self, deed: MonopolySquare, owned: int) -> float:
        """The income that the deed brings an owner of the deeds `owned`, while it is not mortgaged."""
        rent = deed.rent_due(owned, self.monopoly.levels[deed.index], AVERAGE_ROLL)
        return rent * self.stats.landing_rates[deed.index] * (1.2 if more_than_one(owned & deed.set) else 1.0)
