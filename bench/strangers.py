"""Monopoly bots of the kind that other people write, on which `hard` is measured and never tuned.

    cd bench
    dorehami simulate classic --time-after 240 --bots hard,strangers:anyone,strangers:anyone,strangers:anyone

They share no code with Dorehami's bots. Each has its own idea of what a deed is worth, and draws its settings
from its seed.
"""

import random

from stranger_moves import Stranger

NOTHING = frozenset()


class Hermit(Stranger):
    """Never trades."""

    def settle(self):
        self.reserve, self.keenness = self.rng.choice([50, 150, 300]), self.rng.uniform(0.8, 1.2)

    def bid_limit(self, square):
        return self.keenness * self.price([square])


class Shopkeeper(Stranger):
    """Sells anything for a mark-up on the printed price, and for several times that if it completes a set."""

    def settle(self):
        self.reserve = self.rng.choice([100, 200])
        self.mark_up, self.for_a_set = self.rng.uniform(2, 3.5), self.rng.uniform(2, 3.5)

    def accepts(self, rival, give, get, cash):
        asked = self.mark_up * self.price(give) * (self.for_a_set if self.new_sets(rival, get, give) else 1)
        asked += 1000 * len([colour for colour in self.sets(self.mine) if colour & give])
        return cash + self.price(get) * (2 if self.new_sets(self.seat, give, get) else 0.8) > asked

    def proposals(self):
        return [(rival, NOTHING, get, 2 * self.price(get)) for rival, get in self.nearly_whole()]


class Swapper(Stranger):
    """Trades only a set for a set whose hotels earn about as much, and counts cash for little."""

    def settle(self):
        self.reserve, self.least_ratio = self.rng.choice([100, 250]), self.rng.uniform(0.9, 1.3)

    def hotel_rents(self, colours):
        return sum(self.squares[at]["rent"][5] for colour in colours for at in colour)

    def accepts(self, rival, give, get, cash):
        mine, theirs = self.new_sets(self.seat, give, get), self.new_sets(rival, get, give)
        if not mine or any(colour & give for colour in self.sets(self.mine)):
            return False
        extra = cash + self.price(get) - self.price(give)
        return (
            self.hotel_rents(mine) + 2 * extra >= self.least_ratio * self.hotel_rents(theirs) and extra > -400
        )

    def proposals(self):
        pairs = list(self.nearly_whole())
        for rival, get in pairs:
            for other, theirs in pairs:
                give = self.group[min(theirs)] & self.mine
                if other == rival and theirs != get and self.accepts(rival, give, get, 0):
                    yield rival, give, get, 0


class Blocker(Stranger):
    """Never completes a rival's set, bids to stop one, and asks more of a rival who has begun the group."""

    def settle(self):
        self.reserve, self.mark_up = self.rng.choice([100, 200]), self.rng.uniform(1.3, 2.2)

    def bid_limit(self, square):
        decisive = any(self.group[square] - deeds == {square} for deeds in self.owns)
        return self.price([square]) * (1.8 if decisive else 0.9)

    def accepts(self, rival, give, get, cash):
        after = self.owns[rival] - get | give
        if any(self.group[at] <= after or self.group[at] <= self.mine for at in give):
            return False
        asked = sum(self.price([at]) * (1.5 if self.group[at] & self.owns[rival] else 1) for at in give)
        return cash + self.price(get) + 300 * len(self.new_sets(self.seat, give, get)) > self.mark_up * asked

    def proposals(self):
        return [(rival, NOTHING, get, 1.5 * self.price(get)) for rival, get in self.nearly_whole()]


class Landlord(Stranger):
    """Scores a whole hand by its rents, and wants to gain clearly more than the other side does."""

    def settle(self):
        self.reserve, self.rents, self.edge = 150, self.rng.uniform(0.6, 1.2), self.rng.uniform(2, 4)

    def score(self, deeds):
        total = 1.2 * self.price(deeds)
        for group in {self.group[at] for at in deeds}:
            held = len(group & deeds)
            if group in self.colours:
                total += (
                    self.rents * sum(self.squares[at]["rent"][3] for at in group) * (held / len(group)) ** 4
                )
            else:
                total += 35 * held * held
        return total

    def bid_limit(self, square):
        return min(
            1.4 * self.price([square]), 0.8 * (self.score(self.mine | {square}) - self.score(self.mine))
        )

    def accepts(self, rival, give, get, cash):
        mine = self.score(self.mine - give | get) - self.score(self.mine) + cash
        theirs = self.score(self.owns[rival] - get | give) - self.score(self.owns[rival]) - cash
        return mine > max(40, self.edge * theirs)

    def proposals(self):
        for rival, get in self.nearly_whole():
            paid = 1.2 * (self.score(self.owns[rival]) - self.score(self.owns[rival] - get))
            if self.accepts(rival, NOTHING, get, -paid):
                yield rival, NOTHING, get, paid


class Gambler(Stranger):
    """Bids wildly, builds to the last note, deals when in the mood, and never helps the richest player."""

    def settle(self):
        self.reserve, self.wildness, self.mood = 0, self.rng.uniform(1.2, 1.7), self.rng.uniform(0.5, 0.9)

    def bid_limit(self, square):
        return self.wildness * self.price([square])

    def accepts(self, rival, give, get, cash):
        wealth = [player["cash"] + self.price(player["owns"]) for player in self.players]
        if wealth[rival] == max(wealth) or self.rng.random() > self.mood:
            return False
        if any(len(self.group[at] & self.mine) > 1 for at in give) and not self.new_sets(
            self.seat, give, get
        ):
            return False
        sets = len(self.new_sets(self.seat, give, get)) - len(self.new_sets(rival, get, give))
        return cash + self.price(get) + (500 if sets > 0 else 900) * sets > (
            1.3 if self.cash < 200 else 2
        ) * self.price(give)


class Railwayman(Stranger):
    """Hoards stations, and lets a street go for a flat premium that trebles if it completes a set."""

    def settle(self):
        self.reserve, self.premium = self.rng.choice([100, 200]), self.rng.randrange(200, 500)

    def stations(self, deeds):
        return frozenset(at for at in deeds if self.squares[at]["kind"] == "station")

    def bid_limit(self, square):
        return self.price([square]) * (2 if self.stations([square]) else 0.7)

    def accepts(self, rival, give, get, cash):
        if self.stations(give) or any(colour & give for colour in self.sets(self.mine)):
            return False
        premiums = (
            len(give) + 2 * len(self.new_sets(rival, get, give)) - len(self.new_sets(self.seat, give, get))
        )
        got = cash + 0.7 * self.price(get) + 250 * len(self.stations(get))
        return got > self.price(give) + self.premium * premiums

    def proposals(self):
        for rival, deeds in enumerate(self.owns):
            for station in sorted(self.stations(deeds)) if rival != self.seat else ():
                yield rival, NOTHING, {station}, 200 + 40 * len(self.stations(self.mine))


class Saver(Stranger):
    """Never bids, keeps much cash, sells one lone deed at a time, and stops listening to whoever nags."""

    def settle(self):
        self.reserve, self.mark_up = self.rng.randrange(200, 350), self.rng.uniform(3, 6)
        self.patience = [self.rng.randrange(3, 8)] * 8

    def bid_limit(self, square):
        return 0

    def accepts(self, rival, give, get, cash):
        self.patience[rival] -= 1
        cash -= 400 * len(self.new_sets(rival, get, give))
        lone = len(give) == 1 and self.group[min(give)] & self.mine == give
        return (
            self.patience[rival] >= 0
            and lone
            and cash + self.price(get) / 2 >= self.mark_up * self.price(give)
        )


KINDS = Hermit, Shopkeeper, Swapper, Blocker, Landlord, Gambler, Railwayman, Saver


def anyone(seed=None):
    """One of the kinds, chosen by the seed."""
    return random.Random(f"kind {seed}").choice(KINDS)(seed)
