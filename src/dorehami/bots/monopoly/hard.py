"""A strong player of Monopoly."""

from typing import Final, final

from dorehami.bots.foresight import Foresight
from dorehami.bots.memory import Memory
from dorehami.bots.monopoly import works
from dorehami.bots.monopoly.chart import AVERAGE_ROLL
from dorehami.bots.monopoly.features import ONE_ROLL
from dorehami.bots.monopoly.medium import Landlord
from dorehami.bots.monopoly.surveyor import Surveyor
from dorehami.engine.actions import BUILD, Action
from dorehami.engine.bitsets import count
from dorehami.engine.core.board import Square
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import Auction
from dorehami.engine.monopoly.board import HOTEL
from dorehami.engine.monopoly.state import MonopolyState


@final
class Tycoon(Landlord):
    def __init__(self, state: MonopolyState, seat: int, memory: Memory, surveyor: Surveyor) -> None:
        super().__init__(state, seat, memory, surveyor)
        self.sight: Final = Foresight(state, self.me)

    # Buying and bidding

    def means(self, player: Player) -> int:
        """What a player can raise without touching a whole set."""
        spare = player.deeds & ~self.surveyor.chart.sets_of(player.deeds) & ~self.estate.mortgaged
        return player.cash + self.estate.board.halves.of(spare)

    def bidders(self) -> list[Player]:
        return [rival for rival in self.estate.others(self.me.seat) if self.estate.may_buy(rival)]

    def keenest(self, deed: Square, rivals: list[Player]) -> Player:
        bids = [min(float(self.means(rival)), self.surveyor.deed_limit(rival, deed)) for rival in rivals]
        return rivals[bids.index(max(bids))]

    def wants(self, deed: Square) -> bool:
        state, me, rivals = self.estate, self.me, self.bidders()
        if deed.price > self.means(me):
            return False
        if state.rules.no_auctions or not rivals:
            return self.sight.if_sold(deed, me, deed.price) > self.sight.mine(self.sight.suppose())
        rival = self.keenest(deed, rivals)
        if self.means(rival) < 0.9 * deed.price:
            return False  # nobody can bid its price, so the auction is cheaper
        return self.can_spend(deed.price) or self.sight.outbids(deed, rival, deed.price, self.means(rival))

    def bid_limit(self, auction: Auction) -> int:
        deed, me = auction.square, self.me
        rivals = [rival for rival in self.bidders() if auction.has_bidder(rival.seat)]
        if not auction.sells_deed or not rivals:
            return super().bid_limit(auction)
        rival = self.keenest(deed, rivals)
        most = min(self.means(me), int(5 * deed.price))
        return max(
            min(deed.half, me.cash), self.sight.limit(deed, rival, self.means(rival), auction.least, most)
        )

    def jump(self, auction: Auction, limit: int) -> int:
        """Small steps, and none past what the richest rival could answer."""
        rivals = [self.means(rival) for rival in self.bidders() if auction.has_bidder(rival.seat)]
        step = self.memory.below(auction.square.price // 16 + 1)
        return min(max(self.opening(auction), auction.least + step), max(rivals) + 1 if rivals else 0)

    # Jail

    def likes_jail(self) -> bool:
        """When a lap costs more in rent than it brings in salary and in deeds still to be bought."""
        state, me, surveyor = self.estate, self.me, self.surveyor
        if state.rules.no_rent_in_jail and state.built & me.deeds:
            return False
        rents = 0.0
        for deed in state.board.deeds:
            rents += surveyor.rent(me, deed) * surveyor.chart.traffic[deed.index] / AVERAGE_ROLL
        return rents > 0.6 * state.rules.salary + 0.08 * surveyor.unit * count(state.unowned())

    # Building

    def wanted_houses(self, players: list[Player]) -> int:
        state, wanted = self.estate, 0
        for player in players:
            for street in state.board.squares_in(self.surveyor.chart.sets_of(player.deeds)):
                wanted += max(0, HOTEL - 1 - state.levels[street.index])
        return wanted

    def starves_rivals(self) -> bool:
        return self.wanted_houses(self.estate.others(self.me.seat)) > self.estate.houses

    def top_level(self) -> int:
        """A hotel hands four houses back to the bank, so it stays at four while the rivals are short."""
        return HOTEL - 1 if self.starves_rivals() else HOTEL

    def landings(self, player: Player, index: int) -> float:
        """The chance that this player's next turn stops there."""
        state = self.estate
        steps = state.board.steps_to(player.at, index)
        moves = 0.3 if 0 < state.jail[player.seat] < state.rules.jail_tries else 1.0
        direct = ONE_ROLL[steps] if steps < len(ONE_ROLL) else 0.0
        return moves * (0.9 * direct + 0.3 * self.surveyor.chart.traffic[index] / state.board.size)

    def improve(self) -> Action | None:
        """Builds if this round's further rent beats the risk of having to sell again at half price."""
        state, me, sets = self.estate, self.me, self.sets()
        work = works.best_work(state, self.surveyor.chart, me.seat, sets, self.top_level())
        if work is None or state.time_called or self.trader.promised():
            return super().improve()
        means = self.means(me)
        if work.cost > means:
            return None
        visits = 0.0
        quarter = self.surveyor.chart.by_group[work.street.group]
        for rival in state.others(me.seat):
            for street in quarter.deeds:
                average = self.surveyor.chart.traffic[street.index] / state.board.size
                visits += (self.landings(rival, street.index) + average) / 2 / quarter.size
        gain = visits * work.merit * work.cost
        if work.verb is BUILD and self.starves_rivals():
            gain += 0.3 * work.cost
        loss = 0.1 * max(0, work.cost - me.cash)  # the interest on what it would mortgage
        for steps in range(2, len(ONE_ROLL)):
            square = state.board.squares[(me.at + steps) % state.board.size]
            salary = state.rules.salary if me.at + steps >= state.board.size else 0
            short = self.surveyor.rent(me, square) - salary - (means - work.cost)
            loss += self.landings(me, square.index) * max(0, min(work.cost, short))
        if means - work.cost < 0.2 * self.surveyor.unit:
            loss += 0.1 * work.cost
        return self.funded(work.cost, work.action()) if gain > loss else None
