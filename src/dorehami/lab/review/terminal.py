"""Prints a review in a terminal, in the sentences of the review page."""

import unicodedata
from collections.abc import Iterable
from math import ceil

from rich.console import Console
from rich.table import Table

from dorehami.editions import Edition
from dorehami.editions.board import local
from dorehami.engine.actions import OFFER, Action
from dorehami.lab.money import Money
from dorehami.lab.review.shapes import Mistake, Review, ReviewedTrade, TurningPoint
from dorehami.translation import Translation

BARS = " ▁▂▃▄▅▆▇█"
CHART_WIDTH = 56


def _printable(text: str) -> str:
    """Drops control characters, with which a stranger's name could command the terminal."""
    kinds = ((letter, unicodedata.category(letter)) for letter in text)
    return "".join(letter for letter, kind in kinds if kind[0] != "C" or letter == "\u200c")


class ReviewPrinter:
    def __init__(self, review: Review, edition: Edition, say: Translation) -> None:
        self.review, self.game, self.say = review, edition["game"], say
        self._money = Money(edition, say)
        self.names = [_printable(name) for name in review["players"]]
        self.squares = [_printable(local(square["name"], say.language)) for square in edition["squares"]]

    def print(self) -> None:
        review = self.review
        mistakes = [mistake for result in review["results"] for mistake in result["mistakes"]]
        sections = {
            "chances": self.chart(),
            "turning": self.by_turn(
                (each["turn"], self.turning_point(each)) for each in review["turning_points"]
            ),
            "trades": self.by_turn((each["turn"], self.trade(each)) for each in review["trades"]),
            "luck": self.luck(),
            "mistakes": self.by_turn((each["turn"], self.mistake(each)) for each in mistakes),
        }
        console = Console(markup=False, highlight=False, emoji=False)
        for name, table in sections.items():
            console.print(f"\n{self.say(f'review-{name}')}", style="bold")
            console.print(table if table.row_count else self.say(f"review-{name}-none"))

    def chart(self) -> Table:
        chances, table = self.review["chances"], Table.grid(padding=(0, 1))
        width = min(CHART_WIDTH, len(chances))
        shown = [chances[round(step * (len(chances) - 1) / max(1, width - 1))] for step in range(width)]
        for seat, name in enumerate(self.names):
            table.add_row(name, "".join(BARS[ceil((len(BARS) - 1) * row[seat])] for row in shown))
        return table

    def luck(self) -> Table:
        headings = (self.say(f"review-share-{share}") for share in ("luck", "own", "others"))
        table = Table("", "", *headings, caption=self.say("review-luck-note"), caption_justify="left")
        for name, result in zip(self.names, self.review["results"], strict=True):
            shares = result["luck"], result["own_decisions"], result["decisions"] - result["own_decisions"]
            before, after = self.say.percent(result["start"]), self.say.percent(result["end"])
            table.add_row(
                name, self.say("review-from-to", before=before, after=after), *map(self.signed, shares)
            )
        return table

    def by_turn(self, lines: Iterable[tuple[int, str]]) -> Table:
        table = Table.grid(padding=(0, 2))
        table.add_column(no_wrap=True)
        for turn, line in lines:
            table.add_row(self.say("review-turn", turn=turn), line)
        return table

    def turning_point(self, point: TurningPoint) -> str:
        cause = self.say(
            f"review-cause-{point['cause']}",
            actor=self.names[point["actor"] or 0],
            other=self.names[point.get("other") or 0],
            square=self.squares[point.get("square") or 0],
            amount=self.money(point.get("amount", 0)),
        )
        before, after = self.say.percent(point["before"]), self.say.percent(point["after"])
        swing = self.say("review-swing", name=self.names[point["seat"]], before=before, after=after)
        return f"{cause}\n{swing}"

    def trade(self, trade: ReviewedTrade) -> str:
        offer = trade["offer"]
        sentence = self.say(
            "review-trade",
            name=self.names[offer["by"]],
            other=self.names[offer["to"]],
            give=self.side(**offer["give"]),
            get=self.side(**offer["get"]),
        )
        changes = (self.change(seat, trade["changes"][seat]) for seat in (offer["by"], offer["to"]))
        return f"{sentence}\n{'  '.join(changes)}"

    def mistake(self, mistake: Mistake) -> str:
        square = mistake.get("square", 0)
        better = self.action(mistake["better"], square) if mistake["better"] else self.say("review-undone")
        cost = self.change(mistake["seat"], -mistake["cost"])
        return f"{cost}  {self.action(mistake['action'], square)}\n{self.say('review-better', action=better)}"

    def action(self, text: str, pending_square: int) -> str:
        """An action as a phrase, such as "buying Vanak"."""
        action = Action.parse(text)
        star = "-star" if action.token and action.verb is not OFFER else ""
        return self.say(
            f"review-act-{action.verb.word}{star}",
            game=self.game,
            steps=action.number,
            option="amount" if not action.number else "percent" if pending_square else "draw",
            amount=self.money(action.number),
            square=self.squares[action.number if action.verb.takes_square else pending_square],
            other=self.names[action.number] if action.verb.is_trade else "",
            give=self.side(action.give.squares, action.give.cash, action.give.tokens),
            get=self.side(action.get.squares, action.get.cash, action.get.tokens),
        )

    def side(self, squares: list[int], cash: int, tokens: int) -> str:
        """What one player gives in a trade."""
        items = [self.squares[square] for square in squares]
        if tokens:
            items.append(self.say(f"trade-tokens-{self.game}", count=tokens))
        if cash:
            items.append(self.say("trade-cash", amount=self.money(cash)))
        return self.say.listed(items) or self.say("trade-nothing")

    def money(self, amount: int) -> str:
        return _printable(self._money(amount))

    def change(self, seat: int, change: float) -> str:
        return f"{self.names[seat]} {self.signed(change)}"

    def signed(self, change: float) -> str:
        points = round(100 * change)
        return ("+" if points > 0 else "−" if points < 0 else "") + self.say.percent(abs(points) / 100)
