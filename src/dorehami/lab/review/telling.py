"""A review in plain words, for a terminal."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table

from dorehami.editions.board import local
from dorehami.engine.actions import OFFER, Action
from dorehami.engine.games import GAMES
from dorehami.errors import Problem

LANGUAGES = Path(__file__).with_name("languages")
BARS = " ▁▂▃▄▅▆▇█"
CHART_WIDTH = 56


def _harmless(text: str) -> str:
    """Names come from strangers, and a control character could command the terminal."""
    kinds = ((letter, unicodedata.category(letter)) for letter in text)
    return "".join(letter for letter, kind in kinds if kind[0] != "C" or letter == "\u200c")


class Teller:
    def __init__(self, found: dict[str, Any], edition: dict[str, Any], language: str) -> None:
        known = sorted(path.stem for path in LANGUAGES.glob("*.toml"))
        if language not in known:
            raise Problem(f"a review is told in {' or '.join(known)}, not {language!r}")
        self.found, self.token = found, GAMES[edition["game"]].token
        self.words = tomllib.loads((LANGUAGES / f"{language}.toml").read_text("utf-8"))
        self.names = [_harmless(name) for name in found["players"]]
        self.squares = [_harmless(local(square["name"], language)) for square in edition["squares"]]

    def number(self, number: float, sign: str = "") -> str:
        return f"{round(number):{sign},}".translate(str.maketrans("0123456789,", self.words["digits"]))

    def share(self, key: str, share: float, sign: str = "") -> str:
        return str(self.words[key]).format(number=self.number(100 * share, sign))

    def line(self, key: str, entry: dict[str, Any], **values: str) -> str:
        return str(self.words[key]).format(turn=self.number(entry["turn"]), **values)

    def side(self, side: dict[str, Any]) -> str:
        items = [self.squares[square] for square in side["squares"]] + [self.words[self.token]] * side[
            "tokens"
        ]
        items += [self.number(side["cash"])] if side["cash"] else []
        return str(self.words["comma"].join(items) or self.words["nothing"])

    def action(self, text: str | None, square: int) -> str:
        if text is None:
            return str(self.words["undone"])
        action = Action.parse(text)
        starred = "-star" if action.token and action.verb is not OFFER else ""
        return str(self.words["actions"][action.verb.word + starred]).format(
            number=self.number(action.number),
            square=self.squares[action.number if action.verb.takes_square else square],
            other=self.names[action.number] if action.verb.is_trade else "",
            give=self.side(action.give.facts()),
            get=self.side(action.get.facts()),
        )

    def turning_point(self, point: dict[str, Any]) -> str:
        what = self.words["causes"][point["cause"]].format(
            actor=self.names[point["actor"] or 0],
            other=self.names[point.get("other", 0)],
            square=self.squares[point.get("square", 0)],
            amount=self.number(point.get("amount", 0)),
        )
        before, after = (self.share("percent", point[key]) for key in ("before", "after"))
        return self.line(
            "turning-point", point, what=what, name=self.names[point["seat"]], before=before, after=after
        )

    def trade(self, trade: dict[str, Any]) -> str:
        offer = trade["offer"]
        values = {key: self.side(offer[key]) for key in ("give", "get")}
        for key in "by", "to":
            values[key] = self.names[offer[key]]
            values[f"{key}_change"] = self.share("points", trade["changes"][offer[key]], "+")
        return self.line("trade", trade, **values)

    def mistake(self, mistake: dict[str, Any]) -> str:
        action, better = (self.action(mistake[key], mistake.get("square", 0)) for key in ("action", "better"))
        cost = self.share("points", mistake["cost"])
        return self.line(
            "mistake", mistake, name=self.names[mistake["seat"]], action=action, better=better, cost=cost
        )

    def chart(self) -> Table:
        chances, table = self.found["chances"], Table.grid(padding=(0, 1))
        width = min(CHART_WIDTH, len(chances))
        shown = [chances[round(step * (len(chances) - 1) / max(1, width - 1))] for step in range(width)]
        for seat, name in enumerate(self.names):
            table.add_row(name, "".join(BARS[-int(-8 * row[seat] // 1)] for row in shown))
        return table

    def results(self) -> Table:
        table = Table(*self.words["columns"])
        for name, result in zip(self.names, self.found["results"], strict=True):
            parts = result["luck"], result["own_decisions"], result["decisions"] - result["own_decisions"]
            start, end = (self.number(100 * result[key]) for key in ("start", "end"))
            table.add_row(name, start, *(self.number(100 * part, "+") for part in parts), end)
        return table

    def tell(self) -> None:
        console, found = Console(markup=False, highlight=False, emoji=False), self.found
        sections: dict[str, list[Any]] = {
            "chart": [self.chart()],
            "turning-points": [self.turning_point(point) for point in found["turning_points"]],
            "trades": [self.trade(trade) for trade in found["trades"]],
            "results": [self.results()],
            "mistakes": [self.mistake(m) for result in found["results"] for m in result["mistakes"]],
        }
        for key, lines in sections.items():
            if lines:
                console.print(f"\n{self.words[key]}", style="bold")
                console.print(*lines, sep="\n")
