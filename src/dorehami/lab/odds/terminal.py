"""Prints the odds as tables in a terminal."""

from collections.abc import Callable, Iterator

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dorehami.editions import Edition
from dorehami.editions.board import local
from dorehami.editions.faults import printable
from dorehami.editions.schema import NAME
from dorehami.lab.odds.shapes import Odds, RentLevel
from dorehami.translation import Translation

LONGEST_BAR = 24
# Large amounts need more than a terminal's usual 80 columns, and a cut figure would mislead.
WIDEST = 200


class OddsPrinter:
    def __init__(self, edition: Edition, odds: Odds, language: str) -> None:
        self.edition, self.odds = edition, odds
        self.say = Translation(language, "report", shared=False)

    def print(self) -> None:
        console = Console(highlight=False)
        if not console.is_terminal:
            console.width = WIDEST
        console.print(self._landings_table())
        for title, figure in (("odds-table-rents", self._rent), ("odds-table-paybacks", self._payback)):
            for table in self._deed_tables(self.say(title), figure):
                console.print(table)

    def _rent(self, level: RentLevel) -> str:
        return self.say.number(level["per_turn"], decimals=2 if level["per_turn"] < 1000 else 0)

    def _payback(self, level: RentLevel) -> str:
        turns = level["payback"]
        return self.say("report-never") if turns is None else self.say.number(turns, decimals=0)

    def _empty_table(self, title: str, *figures: str) -> Table:
        table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, collapse_padding=True)
        table.add_column("#", justify="right", no_wrap=True)
        table.add_column(self.say("odds-table-square"), overflow="fold")
        for heading in figures:
            table.add_column(heading, justify="right", no_wrap=True)
        return table

    def _square(self, index: int) -> tuple[str, Text]:
        name = local(self.edition["squares"][index]["name"], self.say.language)
        return self.say.number(index), Text(printable(name, NAME.longest))

    def _landings_table(self) -> Table:
        say, odds = self.say, self.odds
        title = say("odds-table-landings", rolls=say.number(odds["rolls_per_turn"], decimals=3))
        table = self._empty_table(title, say("odds-table-percent"))
        rows = [(*self._square(index), chance) for index, chance in enumerate(odds["squares"])]
        if odds["in_jail"]:
            rows.append(("", Text(say("odds-table-in-jail")), odds["in_jail"]))
        most = max(chance for _, _, chance in rows)
        for number, name, chance in rows:
            bar = "█" * round(LONGEST_BAR * chance / most)
            table.add_row(number, name, say.number(100 * chance, decimals=4), bar)
        return table

    def _heading(self, level: RentLevel) -> str:
        return self.say("odds-table-level", level=level["level"], number=level["number"])

    def _deed_tables(self, title: str, figure: Callable[[RentLevel], str]) -> Iterator[Table]:
        """One table for streets or clubs, and one for stations and utilities, whose levels differ."""
        for by_number_owned in (False, True):
            rows = {
                deed["square"]: {self._heading(level): figure(level) for level in deed["levels"]}
                for deed in self.odds["deeds"]
                if (deed["levels"][0]["level"] == "owned") == by_number_owned
            }
            if rows:
                headings = max((list(row) for row in rows.values()), key=len)
                table = self._empty_table(title, *headings)
                for index, row in rows.items():
                    table.add_row(*self._square(index), *(row.get(each, "") for each in headings))
                yield table
