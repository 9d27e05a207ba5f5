"""What speaks for and against a move in Championspoly alone."""

from collections.abc import Iterator

from dorehami.engine.actions import ENTER, STAR, Action
from dorehami.engine.championspoly.matches import Match
from dorehami.engine.championspoly.odds import best_stars, match_chances
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import Square
from dorehami.engine.core.steps import NOBODY
from dorehami.lab.facts.common import AGAINST, FOR, Facts, Point
from dorehami.lab.facts.shapes import Fact


class ChampionspolyFacts(Facts[ChampionspolyState]):
    def rent(self, state: ChampionspolyState, deed: Square) -> int:
        owner = state.owners[deed.index]
        return 0 if owner == NOBODY else state.board.squares[deed.index].rent(state.players[owner].deeds)

    def strength_changed(self, after: ChampionspolyState) -> Iterator[Point]:
        for was, now in zip(self.state.players, after.players, strict=True):
            changes = [
                best_stars(after, cup, now.deeds) - best_stars(after, cup, was.deeds)
                for cup in after.board.cups
            ]
            stronger, weaker = sum(change > 0 for change in changes), sum(change < 0 for change in changes)
            if was.seat != self.seat:
                if stronger:
                    yield AGAINST, Fact(code="rival_stronger_in_cups", other=was.seat, count=stronger)
                continue
            if stronger:
                yield FOR, Fact(code="stronger_in_cups", count=stronger)
            if weaker:
                yield AGAINST, Fact(code="weaker_in_cups", count=weaker)

    def of_own(self, action: Action) -> Iterator[Point]:
        state, match = self.state, self.state.pending
        if action.verb is STAR:
            yield FOR, Fact(code="stars_held", count=state.stars[self.seat])
            yield from self.spending(state.rules.star_price)
        elif action.verb is ENTER and isinstance(match, Match):
            yield from self.entry(match, action.number, bool(action.token))

    def entry(self, match: Match, club: int, token: bool) -> Iterator[Point]:
        state, cup, stars = self.state, match.cup.index, self.state.board.squares[club].stars
        plain, helped = (round(match_chances(state, match, stars, spent)[0], 2) for spent in (False, True))
        if state.stars[self.seat]:
            fact = Fact(code="star_chance", square=club, chance=helped, otherwise=plain)
            yield FOR, fact
        else:
            fact = Fact(code="match_chance", square=club, chance=plain)
            yield FOR, fact
        if not token:
            yield AGAINST, fact
            return
        for seat in match.entrants:
            if state.owners[cup] != seat and len(state.cups(seat)) + 1 >= state.cups_to_win:
                yield FOR, Fact(code="cup_wins", square=cup, other=seat)
        yield AGAINST, Fact(code="stars_held", count=state.stars[self.seat])
