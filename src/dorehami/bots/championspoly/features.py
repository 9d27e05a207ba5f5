"""What the fitted network is told of a Championspoly position. Amounts are in average club prices."""

from typing import Final, final

from dorehami.bots.championspoly.scout import Contest, fixtures_of
from dorehami.bots.network import squash
from dorehami.engine.bitsets import count
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.state import Player

EDGE_OF_A_STAR: Final = 3.6  # about the odds that one more die gives against one rival
EDGE_OF_A_TOKEN: Final = 1.6  # less than a star's, for it is spent only once


@final
class Hopes:
    """A player's cups over one stretch of the game."""

    def __init__(self, needed: int) -> None:
        self.gained = 0.0
        self.lost = 0.0
        self.holding: Final[list[float]] = [1.0] + [0.0] * needed  # the chance of each number, or more

    def add(self, holds: bool, played: float, wins: float) -> None:
        if holds:
            self.lost += played * (1 - wins)
        else:
            self.gained += played * wins
        chance = 1 - played * (1 - wins) if holds else played * wins
        if chance > 0:
            holding, last = self.holding, len(self.holding) - 1
            holding[last] += chance * holding[last - 1]
            for cups in range(last - 1, 0, -1):
                holding[cups] += chance * (holding[cups - 1] - holding[cups])
            holding[0] *= 1 - chance


@final
class Outlook:
    def __init__(self, state: ChampionspolyState, player: Player) -> None:
        self.player: Final = player
        self.held: Final[int] = len(state.cups(player.seat))
        self.soon: Final = Hopes(state.cups_to_win)
        self.later: Final = Hopes(state.cups_to_win)
        self.sold_out: Final = Hopes(state.cups_to_win)  # once the bank's clubs have found owners
        self.strength = 0.0  # in the cup being read
        self.next_roll = 0.0
        self.best_cup = 0.0
        self.entered = 0
        self.prizes = 0.0
        self.spoiler = 0.0  # its chance to take cups from those who have many


def _strength(stars: int) -> float:
    strength = 1.0 if stars else 0.0
    for star in range(1, stars):
        strength *= EDGE_OF_A_STAR + 2 / star - 1
    return strength


def _at_least_once(visits: float) -> float:
    return 1 - 1 / (1 + visits + visits * visits / 2)


@final
class Reading:
    def __init__(self, state: ChampionspolyState) -> None:
        self.state: Final = state
        self.fixtures: Final = fixtures_of(state.board)
        self.unowned: Final[int] = state.unowned()
        self.outlooks: Final[list[Outlook]] = [Outlook(state, p) for p in state.players if not p.out]
        for contest in self.fixtures.contests:
            self.read_cup(contest)

    def read_cup(self, contest: Contest) -> None:
        state, cup, fixtures = self.state, contest.cup, self.fixtures
        field, entrants, soon, later, next_roll, held = 0.0, 0, 0.0, 0.0, 0.0, 0
        for outlook in self.outlooks:
            player = outlook.player
            outlook.strength = _strength(contest.best(player.deeds))
            if state.owners[cup.index] == player.seat:
                held = outlook.held
            if outlook.strength:
                outlook.strength *= EDGE_OF_A_TOKEN if state.stars[player.seat] else 1.0
                steps = state.board.steps_to(player.at, cup.index)
                field, entrants = field + outlook.strength, entrants + 1
                soon, later = soon + fixtures.visits_soon[steps], later + fixtures.visits_later[steps]
                next_roll += 1 / 6 if steps <= 6 and not state.benched[player.seat] else 0.0
        newcomers = min(count(self.unowned & cup.clubs), len(self.outlooks) - entrants)
        newcomer = 0.7 * _strength(contest.best(self.unowned)) if newcomers else 0.0
        in_the_end = _at_least_once(later + 0.4 * newcomers) if entrants + newcomers > 1 else 0.0
        if entrants < 2:
            soon, later, next_roll = 0.0, 0.0, 0.0  # C8, C9: no match
        for outlook in self.outlooks:
            holds = state.owners[cup.index] == outlook.player.seat
            if not holds and not outlook.strength:
                continue
            wins = outlook.strength / field if outlook.strength else 0.0
            outlook.soon.add(holds, _at_least_once(soon), wins)
            outlook.later.add(holds, _at_least_once(later), wins)
            outlook.sold_out.add(holds, in_the_end, outlook.strength / (field + newcomer + 1e-9))
            outlook.entered += 1 if outlook.strength else 0
            outlook.prizes += later * wins * cup.prize
            if contest.closed and outlook.player.deeds & cup.clubs == cup.clubs:
                outlook.prizes += 0.25 * len(self.outlooks) * cup.prize
            if not holds:
                outlook.next_roll += next_roll * wins
                outlook.best_cup = max(outlook.best_cup, _at_least_once(later) * wins)
                outlook.spoiler += _at_least_once(later) * wins * held / state.cups_to_win

    def own(self, o: Outlook) -> list[float]:
        state, player, unit = self.state, o.player, self.fixtures.unit
        needs, on_sale, of_use, rents = state.cups_to_win - o.held, 0.0, 0.0, 0
        for club in state.board.squares_in(self.unowned):
            visits = self.fixtures.visits_soon[state.board.steps_to(player.at, club.index)]
            on_sale += visits * club.price / unit
            of_use += (
                visits * club.stars / 3 if club.price <= player.cash and not player.deeds & club.set else 0.0
            )
        for club in state.board.squares_in(player.deeds):
            rents += club.rent(player.deeds)
        behind = (player.seat - state.mover.seat - (0 if state.may_roll else 1)) % len(state.players)
        return [
            1.0 if needs <= 1 else 0.0,
            1.0 if needs == 2 else 0.0,
            needs / 3,
            o.soon.gained,
            o.later.gained,
            o.sold_out.gained,
            o.soon.lost,
            o.later.lost,
            o.sold_out.lost,
            squash(10 * o.soon.holding[-1]),
            squash(10 * o.later.holding[-1]),
            squash(10 * o.sold_out.holding[-1]),
            3 * o.next_roll,
            3 * o.next_roll if needs <= 1 else 0.0,
            o.best_cup,
            o.spoiler,
            2 * o.entered / max(1, len(state.board.cups)),
            squash(player.cash / unit),
            min(1.0, player.cash / unit),
            squash(state.board.prices.of(player.deeds) / unit),
            squash(o.prizes / unit),
            squash(rents / unit),
            on_sale,
            of_use,
            squash(float(state.stars[player.seat])),
            1.0 if state.benched[player.seat] else 0.0,
            player.at / state.board.size,
            behind / len(state.players),
        ]

    def others(self, o: Outlook) -> list[float]:
        state, unit = self.state, self.fixtures.unit
        soon, later, sold_out, gained, cash, held = 0.0, 0.0, 0.0, 0.0, 0, 0
        for rival in self.outlooks:
            if rival is not o:
                soon, later = soon + rival.soon.holding[-1], later + rival.later.holding[-1]
                sold_out, gained = sold_out + rival.sold_out.holding[-1], gained + rival.later.gained
                cash, held = cash + rival.player.cash, max(held, rival.held)
        rivals = len(self.outlooks) - 1
        return [
            squash(10 * soon),
            squash(10 * later),
            squash(10 * sold_out),
            gained / rivals,
            squash(cash / rivals / unit),
            (state.cups_to_win - held) / 3,
            2 / len(self.outlooks),
            2 * count(self.unowned) / max(1, len(state.board.deeds)),
            3 * state.cups_to_win / max(1, len(state.board.cups)),
            squash(state.rules.star_price / unit),
            squash(state.rules.salary / unit),
            state.board.size / 40,
        ]


def features(state: ChampionspolyState) -> list[list[float]]:
    """A row for each player who is not out."""
    reading = Reading(state)
    return [reading.own(outlook) + reading.others(outlook) for outlook in reading.outlooks]
