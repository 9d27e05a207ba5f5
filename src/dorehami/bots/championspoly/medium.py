"""A sensible club player of Championspoly."""

from typing import Final

from dorehami.bots.championspoly.scout import Scout
from dorehami.bots.memory import Memory
from dorehami.bots.policy import Routine
from dorehami.engine.actions import BAIL, END, ENTER, NO_ID, ROLL, SELL, STAR, Action
from dorehami.engine.championspoly.board import ChampionspolySquare
from dorehami.engine.championspoly.matches import Match
from dorehami.engine.championspoly.odds import best_stars, totals
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import Square
from dorehami.engine.core.steps import Step


def rough_chance(state: ChampionspolyState, match: Match, dice: int) -> float:
    """Of winning the match with this many dice, a tie counting half. Much quicker than the exact one."""
    to_beat = max([entry.total for entry in match.entries]) if match.entries else 0
    chances = [
        chance if total > to_beat else chance / 2 if total == to_beat else 0.0
        for total, chance in enumerate(totals(dice))
    ]
    for seat in match.entrants[len(match.entries) + 1 :]:
        theirs, below = totals(best_stars(state, match.cup, state.players[seat].deeds)), 0.0
        for total in range(min(len(chances), len(theirs))):
            chances[total] *= below + theirs[total] / 2
            below += theirs[total]
    whole = 0.0
    for chance in chances:
        whole += chance
    return whole


class Manager(Routine):
    def __init__(self, state: ChampionspolyState, seat: int, memory: Memory, scout: Scout) -> None:
        super().__init__(state, seat, memory, scout)
        self.league: Final = state
        self.scout: Final = scout

    def budget(self) -> int:
        return self.me.cash - self.scout.reserve(self.me)

    def wants(self, deed: Square) -> bool:
        spare = self.budget() >= deed.price
        return spare or (self.me.cash >= deed.price and self.scout.use_of(self.me, deed) > 0)

    def raise_cash(self, need: int) -> Action:
        return self.least_missed(self.state.board.squares_in(self.me.deeds), need)

    def least_missed(self, clubs: list[Square], need: int) -> Action:
        losses = [-self.scout.gain(self.me, c.bit, 0, -c.half) / (min(c.half, need) + 1) for c in clubs]
        return Action(SELL, clubs[losses.index(min(losses))].index)

    def on_roll(self) -> Action:
        if not self.league.benched[self.me.seat]:
            return ROLL.action
        return BAIL.action if self.me.cash >= self.league.rules.bail and self.pays_to_play() else END.action

    def pays_to_play(self) -> bool:
        return self.me.cash - self.league.rules.bail >= 3 * self.scout.unit

    def on_end(self) -> Action:
        state = self.league
        on_sale = state.star_on_sale and state.bank_stars() > 0 and not state.time_called
        if on_sale and self.me.cash - self.trader.promised() >= state.rules.star_price and self.wants_star():
            return STAR.action
        return self.trader.propose() or END.action

    def wants_star(self) -> bool:
        return self.me.cash - self.league.rules.star_price >= self.scout.unit

    def on_other(self, step: Step) -> Action:
        assert isinstance(step, Match)
        state, me = self.league, self.me
        able = [
            club
            for club in state.board.squares_in(me.deeds & step.cup.clubs)
            if me.cash + state.raisable(me.deeds & ~club.bit) >= step.fee
        ]
        stars = [club.stars for club in able]
        club = able[stars.index(max(stars))]
        if me.cash < step.fee:
            return self.least_missed(self.state.board.squares_in(me.deeds & ~club.bit), step.fee - me.cash)
        token = state.stars[me.seat] > 0 and self.spends_star(step, club)
        return Action(ENTER, club.index, NO_ID, "star" if token else "")

    def spends_star(self, match: Match, club: ChampionspolySquare) -> bool:
        """When it turns the match, or helps at all with a cup that could end the game."""
        state = self.league
        added = rough_chance(state, match, club.stars + 1) - rough_chance(state, match, club.stars)
        return added > (0.05 if self.could_end_game(match) else 0.2)

    def could_end_game(self, match: Match) -> bool:
        state = self.league
        for seat in match.entrants:
            if state.owners[match.cup.index] != seat and len(state.cups(seat)) + 1 >= state.cups_to_win:
                return True
        return False
