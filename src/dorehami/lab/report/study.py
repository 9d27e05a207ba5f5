"""What a report knows about one run of games."""

from collections import Counter
from typing import NamedTuple

from dorehami.editions.board import group_name, groups, local, of_kind
from dorehami.lab.pages import colour
from dorehami.lab.report.estimates import Estimate, length_at, share
from dorehami.lab.tally import Tally
from dorehami.lab.trial import Outcome, Trial

ENDINGS = {"bankruptcy": "Bankruptcy", "cups": "Cups", "time": "Time called", "": "Unfinished"}
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


class Bar(NamedTuple):
    label: str
    share: Estimate
    games: int  # that it is a share of
    colour: str = ""


class Study:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.edition, self.tally = trial, trial.edition, Tally(trial)
        self.monopoly = self.edition["game"] == "monopoly"
        self.fair = 1 / len(trial.bots)
        self._sets = groups(self.edition)
        # By a set's id, or by the square of a club or a cup.
        self._held: Counter[str | int] = Counter()
        self._won: dict[str | int, float] = {}

    def add(self, game: Outcome) -> None:
        self.tally.add(game)
        holders: dict[str | int, int] = dict(enumerate(game.owners))
        if self.monopoly:
            # The winner ends with nearly every street, so a set is credited to whoever built on it.
            holders = {}
            for group, streets in self._sets.items():
                builders = Counter(game.builders[at] for at in streets if game.builders[at] >= 0)
                holders[group] = max(builders, key=builders.__getitem__, default=-1)
        for thing, seat in holders.items():
            if seat >= 0:
                self._held[thing] += 1
                if seat in game.winners:
                    self._won[thing] = self._won.get(thing, 0) + 1 / len(game.winners)

    @property
    def games(self) -> int:
        return self.tally.lengths.total()

    @property
    def name(self) -> str:
        options = [
            key if value is True else f"{key}={str(value).lower()}"
            for key, value in self.trial.options.items()
        ]
        return local(self.edition["name"]) + (f" with {', '.join(options)}" if options else "")

    @property
    def median(self) -> Estimate:
        return length_at(self.tally, 0.5)

    def ending(self, ending: str) -> Estimate:
        return share(self.tally.endings[ending], self.games)

    def lengths(self, step: int, count: int) -> list[Bar]:
        """The last bar takes every longer game too."""
        games: Counter[int] = Counter()
        for turns, number in self.tally.lengths.items():
            games[min(turns // step, count - 1)] += number
        return [
            Bar(f"{bar * step}{'+' * (bar == count - 1)}", share(games[bar], self.games), self.games)
            for bar in range(count)
        ]

    @property
    def endings(self) -> list[Bar]:
        return [
            Bar(label, self.ending(ending), self.games)
            for ending, label in ENDINGS.items()
            if ending != "cups" or not self.monopoly
        ]

    @property
    def start_order(self) -> list[Bar]:
        return self._wins(list(ORDINALS), "wins_by_start_order")

    @property
    def bots(self) -> list[Bar]:
        return self._wins(self.trial.bots, "wins")

    def _wins(self, labels: list[str], key: str) -> list[Bar]:
        wins = self.tally.summary(0)[key]
        return [
            Bar(label, share(won, self.games), self.games) for label, won in zip(labels, wins, strict=False)
        ]

    @property
    def holdings(self) -> list[Bar]:
        """How often a set's builder, or a club's last owner, won."""
        if self.monopoly:
            return [self._holding(group, group_name(self.edition, group), group) for group in self._sets]
        clubs = {index: self.edition["squares"][index] for index in of_kind(self.edition, "club")}
        return [self._holding(index, local(club["name"]), club["group"]) for index, club in clubs.items()]

    def _holding(self, thing: str | int, label: str, group: str) -> Bar:
        held = self._held[thing]
        return Bar(label, share(self._won.get(thing, 0), held), held, colour(self.edition, group))

    @property
    def cups(self) -> list[Bar]:
        """How often each cup was among the winner's."""
        return [
            Bar(
                local(self.edition["squares"][cup]["name"]),
                share(self._won.get(cup, 0), self.games),
                self.games,
            )
            for cup in of_kind(self.edition, "cup")
        ]
