"""A strong player of Championspoly."""

from typing import Final, final

from dorehami.bots.championspoly.medium import Manager, rough_chance
from dorehami.bots.championspoly.scout import Scout
from dorehami.bots.foresight import Foresight
from dorehami.bots.memory import Memory
from dorehami.engine.actions import SELL, Action
from dorehami.engine.championspoly.board import ChampionspolySquare
from dorehami.engine.championspoly.matches import Match
from dorehami.engine.championspoly.odds import best_stars
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import Square
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import BANK, Auction


@final
class Coach(Manager):
    def __init__(self, state: ChampionspolyState, seat: int, memory: Memory, scout: Scout) -> None:
        super().__init__(state, seat, memory, scout)
        self.sight: Final = Foresight(state, self.me)

    def suppose(self) -> ChampionspolyState:
        twin = self.sight.suppose()
        assert isinstance(twin, ChampionspolyState)
        return twin

    def keenest(self, club: Square, rivals: list[Player]) -> Player:
        bids = [min(float(rival.cash), self.scout.deed_limit(rival, club)) for rival in rivals]
        return rivals[bids.index(max(bids))]

    def wants(self, deed: Square) -> bool:
        """If need be, it sells a club that matters less."""
        me, rival = self.me, self.keenest(deed, self.state.others(self.me.seat))
        sold = self.league.rules.auctions and rival.cash > deed.half  # C5
        without = (
            self.sight.if_sold(deed, rival, min(rival.cash, deed.price))
            if sold
            else self.sight.mine(self.suppose())
        )
        twin = self.suppose()
        buyer = twin.players[me.seat]
        if me.cash < deed.price:
            spare = [
                club for club in self.state.board.squares_in(me.deeds) if me.cash + club.half >= deed.price
            ]
            if not spare:
                return False
            club = self.least_loss(spare)
            buyer.cash += club.half
            twin.hand_over(club, BANK)
        buyer.cash -= deed.price
        twin.hand_over(deed, me.seat)
        return self.sight.mine(twin) > without

    def bid_limit(self, auction: Auction) -> int:
        rivals = [rival for rival in self.state.others(self.me.seat) if auction.has_bidder(rival.seat)]
        club, sight = auction.square, self.sight
        rival = self.keenest(club, rivals) if rivals else None
        if rival is not None and (rival.cash >= auction.least or auction.leader >= 0):
            return sight.limit(club, rival, rival.cash, auction.least, self.me.cash)
        # Unopposed, the choice is between the lowest bid and leaving it with the bank.
        keen = sight.if_sold(club, self.me, auction.least) > sight.mine(self.suppose())
        return min(auction.least, self.me.cash) if keen else 0

    def jump(self, auction: Auction, limit: int) -> int:
        return auction.least + self.memory.below(auction.square.price // 16 + 1)

    def least_missed(self, clubs: list[Square], need: int) -> Action:
        enough = [club for club in clubs if club.half >= need]
        return Action(SELL, self.least_loss(enough or clubs).index)

    def least_loss(self, clubs: list[Square]) -> Square:
        chances: list[float] = []
        for club in clubs:
            twin = self.suppose()
            twin.players[self.me.seat].cash += club.half
            twin.hand_over(club, BANK)
            chances.append(self.sight.mine(twin))
        return clubs[chances.index(max(chances))]

    def pays_to_play(self) -> bool:
        paid = self.suppose()
        paid.players[self.me.seat].cash -= paid.rules.bail
        paid.benched[self.me.seat] = False
        missed = self.suppose()
        missed.benched[self.me.seat], missed.may_roll = False, False
        return self.sight.mine(paid) > self.sight.mine(missed)

    def wants_star(self) -> bool:
        twin = self.suppose()
        twin.players[self.me.seat].cash -= twin.rules.star_price
        twin.stars[self.me.seat] += 1
        return self.sight.mine(twin) > self.sight.mine(self.suppose())

    def spends_star(self, match: Match, club: ChampionspolySquare) -> bool:
        """Weighs the cup, which may win the game or stop a rival's win, against the token kept for later."""
        state, rival = self.league, self.favourite(match)
        chances: list[float] = []
        for tokens in range(2):
            wins = rough_chance(state, match, club.stars + tokens)
            won, lost = self.if_lifted(match, self.me.seat, tokens), self.if_lifted(match, rival, tokens)
            chances.append(wins * won + (1 - wins) * lost)
        return chances[1] > chances[0]

    def favourite(self, match: Match) -> int:
        """The rival most likely to take the cup."""
        state = self.league
        later = match.entrants[len(match.entries) + 1 :]
        seats = [entry.seat for entry in match.entries] + later
        totals = [float(entry.total) for entry in match.entries]
        totals += [3.5 * best_stars(state, match.cup, state.players[seat].deeds) for seat in later]
        return seats[totals.index(max(totals))]

    def if_lifted(self, match: Match, seat: int, tokens_spent: int) -> float:
        twin = self.suppose()
        twin.stars[self.me.seat] -= tokens_spent
        twin.players[seat].cash += match.cup.prize
        twin.owners[match.cup.index] = seat
        if len(twin.cups(seat)) >= twin.cups_to_win:
            twin.winners = [seat]
        return self.sight.mine(twin)
