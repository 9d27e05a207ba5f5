"""Measures a person's taps and waits against three `medium` bots, at a real table with a made-up clock.

    python -m tests.table.tempo

`docs/playing.md` gives the method.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mean, median, quantiles

from dorehami import bots
from dorehami.table import pacing
from tests.support.tables import plainest
from tests.table.host import Host

GAMES = 100
SEATS = [{"name": "Sara"}, *[{"bot": "medium"}] * 3]
BUILDING_OR_TRADING = {"build", "place", "unmortgage", "offer", "accept", "reject"}
BEFORE_OWN_MOVE = {name: ms / 1000 for name, ms in pacing.FIGURES["before_own_move"].items()}
# The auction's own prompt passes this soon for a bidder who is priced out.
PRICED_OUT_SECONDS = 1.5


def obvious_move(view, edition):
    """What the page plays by itself. It follows web/src/table/pace/obvious-move.ts."""
    pending, legal, me = view["pending"], view["legal"], view["players"][view["seat"]]
    squares, means = edition["squares"], me["cash"] + me["raisable"]

    def out_of_reach(price, players):
        group = squares[pending["square"]].get("group")
        rest = {index for index, each in enumerate(squares) if each.get("group") == group} - {
            pending["square"]
        }
        completes = group and any(rest <= set(player["owns"]) for player in players)
        return means < price or (view["game"] == "championspoly" and me["cash"] < price and not completes)

    match pending["kind"]:
        case "end" if not any(action.split()[0] in ("build", "unmortgage", "star") for action in legal):
            return "end"
        case "roll" if "end" in legal and means < edition["amounts"]["bail"]:
            return "end"
        case "buy" if out_of_reach(squares[pending["square"]]["price"], view["players"]):
            return "decline"
        case "auction" if view["seat"] in pending["priced_out"]:
            return "pass"
        case "auction" if str(view["seat"]) not in pending["bids"] and out_of_reach(pending["least"], [me]):
            return "pass"
        case "match" if not me["stars"]:
            entries = [action for action in legal if action.startswith("enter")]
            return max(entries, key=lambda action: squares[int(action.split()[1])]["stars"], default=None)
    return None


@dataclass
class Round:
    """Runs from the start of one of the person's turns to the start of the next. Times are the clock's."""

    began: float
    taps: list[str] = field(default_factory=list)
    last_own_tap: float = 0
    ended: float = 0


class Person:
    """Taps as soon as all has been shown. `choose` gives the action that is tapped."""

    def __init__(self, edition, seed, choose):
        self.host = Host(seed)
        self.table = self.host.create(edition, SEATS, pace="normal")
        self.page, self.choose = self.table.open(0), choose
        self.edition = self.page.heard[0]["edition"]
        self.shown_at, self.read = 0.0, 1
        self.rounds = []

    def follow(self):
        """Adds the animation of each move that has arrived."""
        for message in self.page.heard[self.read :]:
            for entry in message.get("log", []):
                seconds = pacing.seconds_to_show(entry["events"], [0], self.page.view, self.edition)
                self.shown_at = max(self.shown_at, self.host.seconds) + seconds
        self.read = len(self.page.heard)

    def wait_until(self, moment):
        while (left := moment - self.host.seconds) > 1e-9:
            self.host.wait(min(left, max(0, self.table.table.wake_in(self.host.now))))
            self.follow()

    def asked(self):
        view = self.page.view
        return 0 in view["waiting"] or any(offer["to"] == 0 for offer in view["offers"])

    def play(self, most_rounds):
        turn = None
        while len(self.rounds) <= most_rounds:
            self.follow()
            view = self.page.view
            if view["winners"] or view["players"][0]["out"]:
                break
            if not self.asked():
                self.host.wait(self.table.table.wake_in(self.host.now))
                continue
            if view["turn"] == 0 and view["turns"] != turn:
                turn, now = view["turns"], max(self.shown_at, self.host.seconds)
                self.rounds.append(Round(now, last_own_tap=now))
            self.answer(view)
        return self

    def answer(self, view):
        action = None if view["offers"] else obvious_move(view, self.edition)
        least = BEFORE_OWN_MOVE["end" if action == "end" else "answer"]
        if action is None:
            self.wait_until(self.shown_at)
        elif 0 in view["pending"].get("priced_out", []):
            self.wait_until(self.host.seconds + PRICED_OUT_SECONDS)
        else:
            self.wait_until(max(self.host.seconds + least, self.shown_at + BEFORE_OWN_MOVE["after_showing"]))
        if self.page.view is not view:
            return  # The bots have moved meanwhile, so the person looks again.
        tapped, action = action is None, action or self.choose(self)
        if self.rounds:
            this = self.rounds[-1]
            # "Raise it and pay" is one tap for a debt's sales, mortgages and payment.
            raises_a_debt = view["pending"]["kind"] == "debt" and action.startswith(("sell", "mortgage"))
            this.taps += [action.split()[0]] * (tapped and not raises_a_debt)
            if view["turn"] == 0:
                this.ended = self.host.seconds
                this.last_own_tap = this.ended if tapped else this.last_own_tap
        assert "seq" in self.page.order("act", seat=0, action=action)


def plainly(person):
    """Buys all that it has the cash for, and never bids, builds or spends a star token."""
    legal = person.page.view["legal"]
    return next((action for action in legal if action.startswith("reject")), None) or plainest(legal)


def as_a_stand_in(seed):
    """Plays as `medium` does, but refuses every offer."""
    bot = bots.stand_in(seed)
    return lambda person: str(bot.decide(person.table.table.state.play.game, 0))


PLAYERS = {"stand-in": as_a_stand_in, "plain": lambda seed: plainly}


def measure(edition, player, games, most_rounds=60):
    taps, waits, waits_from_tap = [], [], []
    for seed in range(games):
        rounds = Person(edition, seed, PLAYERS[player](seed)).play(most_rounds).rounds
        for this, following in pairwise(rounds):
            waits.append(following.began - this.ended)
            waits_from_tap.append(following.began - this.last_own_tap)
            if BUILDING_OR_TRADING.isdisjoint(this.taps):
                taps.append(len(this.taps))
    return {
        "turns": len(waits),
        "taps": mean(taps),
        "median wait": median(waits),
        "90% wait": quantiles(waits, n=10)[-1],
        "median from last tap": median(waits_from_tap),
    }


if __name__ == "__main__":
    for edition in "classic", "champions":
        for player in PLAYERS:
            figures = measure(edition, player, GAMES)
            print(edition, player, {name: round(value, 2) for name, value in figures.items()})
