"""The routine moves of a Monopoly bot that knows only the public API. `strangers.py` adds the judgement."""

import random


class Stranger:
    """Buys and builds above a reserve, bids up to a limit, pays its debts, and never trades."""

    reserve = 150
    rounds_between_offers = 5

    def __init__(self, seed=None):
        self.rng, self.squares, self.next_offer, self.asked = random.Random(seed), None, 0, set()
        self.settle()

    def settle(self):
        """Draws this player's settings."""

    def bid_limit(self, square):
        return self.price([square])

    def accepts(self, rival, give, get, cash):
        """`cash` is what it would receive, or pay if negative."""
        return False

    def proposals(self):
        """Each is a rival, the deeds to give and to get, and the cash to pay."""
        return ()

    # The board

    def read_board(self, game):
        self.squares = [dict(square) for square in game.edition["squares"]]
        names = {at: sq.get("group", sq["kind"]) for at, sq in enumerate(self.squares) if "price" in sq}
        self.group = {at: frozenset(other for other in names if names[other] == names[at]) for at in names}
        self.colours = sorted({self.group[at] for at in names if "house" in self.squares[at]}, key=min)

    def look(self, game, seat):
        position = game.position()
        self.game, self.seat, self.players = game, seat, position["players"]
        self.owns = [frozenset(player["owns"]) for player in self.players]
        self.mine, self.cash = self.owns[seat], self.players[seat]["cash"]
        self.levels = {int(at): level for at, level in position["buildings"].items()}
        self.mortgaged = set(position["mortgaged"])

    def price(self, deeds):
        return sum(self.squares[at]["price"] // (2 if at in self.mortgaged else 1) for at in deeds)

    def sets(self, deeds):
        return [colour for colour in self.colours if colour <= deeds]

    def new_sets(self, seat, give, get):
        return [colour for colour in self.sets(self.owns[seat] - give | get) if colour & get]

    def nearly_whole(self):
        """Each colour set of which one rival has all that it lacks, as that rival and those deeds."""
        for colour in self.colours:
            for rival, deeds in enumerate(self.owns):
                if (
                    rival != self.seat
                    and colour & self.mine
                    and colour & deeds
                    and colour <= self.mine | deeds
                ):
                    yield rival, colour & deeds

    # The moves

    def decide(self, game, seat):
        if self.squares is None:
            self.read_board(game)
        self.look(game, seat)
        for offer in game.offers:
            if offer.to == seat:
                return self.answer(offer)
        return getattr(self, "on_" + game.pending.kind, self.first_legal)()

    def is_legal(self, action):
        return not self.game.refusal(self.seat, action)

    def first_legal(self):
        verbs = "keep", "place", "move", "goto", "choose"
        return next(text for text in map(str, self.game.legal_actions(self.seat)) if text.startswith(verbs))

    def answer(self, offer):
        give, get = frozenset(offer.get.squares), frozenset(offer.give.squares)
        cash, accept = offer.give.cash - offer.get.cash, f"accept {offer.by}"
        affordable = cash >= 0 or self.cash + cash >= self.reserve
        if affordable and self.is_legal(accept) and self.accepts(offer.by, give, get, cash):
            return accept
        return f"reject {offer.by}"

    def on_roll(self):
        me = self.players[self.seat]
        if me["jail"] and not self.levels.keys() - self.mine:
            return "card" if me["jail_cards"] else "bail" if self.cash > 200 else "roll"
        return "roll"

    def on_buy(self):
        square = self.game.pending.square
        return self.funded(self.price([square]), "buy", self.group[square]) or "decline"

    def funded(self, cost, action, kept=frozenset()):
        """The action if the cash is there, or a mortgage toward it if spare deeds would cover the rest."""
        spare = sorted(self.mine.difference(self.mortgaged, kept, *self.sets(self.mine)))
        if cost <= self.cash:
            return action
        return f"mortgage {spare[0]}" if cost <= self.cash + self.price(spare) // 2 else None

    def on_auction(self):
        pending = self.game.pending
        limit = (
            0 if pending.building else int(min(self.bid_limit(pending.square), self.cash - self.reserve // 2))
        )
        return f"bid {min(limit, pending.least + 9)}" if pending.least <= limit else "pass"

    def on_debt(self):
        if self.cash >= self.game.pending.amount:
            return "pay"
        whole = frozenset().union(*self.sets(self.mine))
        deeds = sorted(self.mine, key=lambda at: (at in whole, at))
        actions = [f"mortgage {at}" for at in deeds] + [f"sell {at}" for at in deeds] + ["bankrupt"]
        return next(filter(self.is_legal, actions))

    def on_end(self):
        return self.improve() or self.propose() or "end"

    def improve(self):
        spare, whole = self.cash - self.reserve, frozenset().union(*self.sets(self.mine))
        lifts = sorted(self.mine & self.mortgaged, key=lambda at: (at not in whole, at))
        sites = sorted(whole, key=lambda at: (self.levels.get(at, 0), -at))
        actions = [f"build {at}" for at in sites if self.squares[at]["house"] <= spare]
        actions += [f"unmortgage {at}" for at in lifts if 1.1 * self.price([at]) <= spare]
        action = next(filter(self.is_legal, actions), None)
        if action is None and sites and self.levels.get(sites[0], 0) < 3:
            need = self.reserve + self.squares[sites[0]]["house"]
            return self.funded(need, None)
        return action

    def propose(self):
        if self.game.turns < self.next_offer:
            return None
        self.next_offer = self.game.turns + self.rounds_between_offers * len(self.players)
        for rival, give, get, paid in self.proposals():
            sides = [
                " ".join([*map(str, sorted(deeds)), *[f"${cash}"] * (cash > 0)])
                for deeds, cash in ((give, int(paid)), (get, -int(paid)))
            ]
            text = f"offer {rival} give {sides[0]} get {sides[1]}"
            if text not in self.asked and paid <= max(0, self.cash - self.reserve) and self.is_legal(text):
                self.asked.add(text)
                return text
        return None
