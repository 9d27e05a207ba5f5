"""Prints a review in a terminal, in the sentences of the review page."""

import unicodedata
from collections.abc import Iterable
from math import ceil, inf

from rich.console import Console
from rich.table import Table

from dorehami.editions import Edition
from dorehami.editions.board import group_name, local
from dorehami.engine.actions import MORTGAGE, OFFER, SELL, Action
from dorehami.lab.facts.shapes import Fact
from dorehami.lab.money import Money
from dorehami.lab.review.shapes import (
    BestDecision,
    Mistake,
    PlayerResult,
    Review,
    ReviewedTrade,
    Setting,
    TurningPoint,
)
from dorehami.translation import Translation

BARS = " ▁▂▃▄▅▆▇█"
CHART_WIDTH = 56
PLACES = {"jail": ("jail", "locker-room"), "start": ("start",), "rest": ("rest",)}
# Summed changes of chance can pass 100 points, which reads as an error, so they are told in words.
EFFECTS = (
    (-0.35, "much-harm"),
    (-0.08, "some-harm"),
    (0.08, "even"),
    (0.35, "some-help"),
    (inf, "much-help"),
)


def _printable(text: str) -> str:
    """Drops control characters, with which a stranger's name could command the terminal."""
    kinds = ((letter, unicodedata.category(letter)) for letter in text)
    return "".join(letter for letter, kind in kinds if kind[0] != "C" or letter == "\u200c")


class ReviewPrinter:
    def __init__(self, review: Review, edition: Edition, say: Translation) -> None:
        self.review, self.game, self._words = review, edition["game"], say
        self._edition, self._money = edition, Money(edition, say)
        self.names = [_printable(name) for name in review["players"]]
        self.squares = [_printable(local(square["name"], say.language)) for square in edition["squares"]]
        kinds = [square["kind"] for square in edition["squares"]]
        # As on the page, any message may use the board's own names for these squares.
        self._places = {
            place: next((name for name, kind in zip(self.squares, kinds, strict=True) if kind in among), "")
            or say(f"place-{place}")
            for place, among in PLACES.items()
        }

    def say(self, message_id: str, /, **variables: str | int) -> str:
        return self._words(message_id, **self._places, **variables)

    def print(self, own: int | None = None) -> None:
        """With `own`, it opens on that seat's game."""
        review, console = self.review, Console(markup=False, highlight=False, emoji=False)
        others = [result for seat, result in enumerate(review["results"]) if seat != own]
        sections = {
            "chances": self.chart(),
            "turning": self.by_turn(
                (each["turn"], self.turning_point(each)) for each in review["turning_points"]
            ),
            "trades": self.by_turn((each["turn"], self.trade(each)) for each in review["trades"]),
            "luck": self.luck(),
            "best": self.best_decisions(range(len(self.names)) if own is None else [own]),
            "mistakes" if own is None else "others-mistakes": self.mistakes(others),
        }
        for seat, verdict in zip(review["winners"], review["verdicts"], strict=True):
            console.print(self.say(f"review-verdict-{verdict}", name=self.names[seat]))
        if own is not None:
            console.print(f"\n{self.say('review-own', name=self.names[own])}", style="bold underline")
            mine = {"best": sections.pop("best"), "own-mistakes": self.mistakes([review["results"][own]])}
            sections = mine | sections
        for name, table in sections.items():
            console.print(f"\n{self.say(f'review-{name}')}", style="bold")
            console.print(table if table.row_count else self.say(f"review-{name}-none"))

    def mistakes(self, results: list[PlayerResult]) -> Table:
        named = (mistake for result in results for mistake in result["mistakes"])
        return self.by_turn((each["turn"], self.mistake(each)) for each in named)

    def best_decisions(self, seats: Iterable[int]) -> Table:
        named = ((seat, self.review["results"][seat]["best"]) for seat in seats)
        return self.by_turn((best["turn"], self.best(seat, best)) for seat, best in named if best)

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
            before, after = self._words.percent(result["start"]), self._words.percent(result["end"])
            table.add_row(
                name, self.say("review-from-to", before=before, after=after), *map(self.effect, shares)
            )
        return table

    def effect(self, change: float) -> str:
        return self.say(f"review-effect-{next(name for below, name in EFFECTS if change < below)}")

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
        before, after = self._words.percent(point["before"]), self._words.percent(point["after"])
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
        played = f"{self.change(mistake['seat'], -mistake['cost'])}  {self.line(mistake['line'], mistake)}"
        better = self.say("review-better", action=self.line(mistake["better_line"], mistake))
        return "\n".join([played, *self.offer(mistake), better, *map(self.fact, mistake["why"])])

    def best(self, seat: int, best: BestDecision) -> str:
        played = f"{self.change(seat, best['gain'])}  {self.line(best['line'], best)}"
        rather = self.say("review-rather", action=self.line(best["worse_line"], best))
        return "\n".join([played, *self.offer(best), rather, *map(self.fact, best["why"])])

    def offer(self, setting: Setting) -> list[str]:
        if (offer := setting.get("offer")) is None:
            return []
        give, get = self.side(**offer["give"]), self.side(**offer["get"])
        return [self.say("review-offer", other=self.names[offer["by"]], give=give, get=get)]

    def fact(self, fact: Fact) -> str:
        return self.say(
            f"fact-{fact['code']}",
            square=self.squares[fact.get("square", 0)],
            group=_printable(group_name(self._edition, fact.get("group", ""), self._words.language)),
            other=self.names[fact.get("other", 0)],
            amount=self.money(fact.get("amount", 0)),
            before=self.money(fact.get("before", 0)),
            after=self.money(fact.get("after", 0)),
            count=fact.get("count", 0),
            total=fact.get("total", 0),
            chance=self._words.percent(fact.get("chance", 0)),
            otherwise=self._words.percent(fact.get("otherwise", 0)),
        )

    def line(self, line: list[str], setting: Setting) -> str:
        """A player's actions in a row, such as "mortgaging Shush, and then buying Vanak"."""
        phrases = list(dict.fromkeys(self.action(text, setting.get("square", 0)) for text in line))
        if len(phrases) < 2 or Action.parse(line[-1]).verb in (SELL, MORTGAGE):
            return self._words.listed(phrases) or self.say("review-undone")
        return self.say("review-steps", steps=self._words.listed(phrases[:-1]), purpose=phrases[-1])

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
        return self._words.listed(items) or self.say("trade-nothing")

    def money(self, amount: int) -> str:
        return _printable(self._money(amount))

    def change(self, seat: int, change: float) -> str:
        return f"{self.names[seat]} {self.signed(change)}"

    def signed(self, change: float) -> str:
        points = round(100 * change)
        return ("+" if points > 0 else "−" if points < 0 else "") + self._words.percent(abs(points) / 100)
