"""Prints the odds as tables in a terminal."""

from collections.abc import Callable, Iterator

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dorehami.editions import Edition
from dorehami.editions.board import local
from dorehami.editions.faults import printable
from dorehami.lab.odds.shapes import Odds, RentLevel

LONGEST_BAR = 24
HEADINGS = {"bare": "Bare", "set": "Set", "houses": "{number} h", "hotel": "Hotel", "owned": "{number} owned"}


def print_odds(edition: Edition, odds: Odds) -> None:
    console = Console(highlight=False)
    console.print(_landings_table(edition, odds))
    for table in _deed_tables(edition, odds, "Expected rent from one rival's turn", _rent):
        console.print(table)
    for table in _deed_tables(
        edition, odds, "Rivals' turns until the deed and its buildings are paid back", _payback
    ):
        console.print(table)


def _rent(level: RentLevel) -> str:
    return f"{level['per_turn']:,.2f}"


def _payback(level: RentLevel) -> str:
    return "never" if level["payback"] is None else f"{level['payback']:,.0f}"


def _empty_table(title: str, *figures: str) -> Table:
    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, collapse_padding=True)
    table.add_column("#", justify="right", no_wrap=True)
    table.add_column("Square")
    for heading in figures:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _name(edition: Edition, index: int) -> Text:
    return Text(printable(local(edition["squares"][index]["name"])))


def _landings_table(edition: Edition, odds: Odds) -> Table:
    table = _empty_table(f"Where a roll leaves the token ({odds['rolls_per_turn']:.3f} rolls a turn)", "%")
    rows = [(str(index), _name(edition, index), chance) for index, chance in enumerate(odds["squares"])]
    if odds["in_jail"]:
        rows.append(("", Text("In Jail"), odds["in_jail"]))
    most = max(chance for _, _, chance in rows)
    for number, name, chance in rows:
        table.add_row(number, name, f"{100 * chance:.4f}", "█" * round(LONGEST_BAR * chance / most))
    return table


def _deed_tables(
    edition: Edition, odds: Odds, title: str, figure: Callable[[RentLevel], str]
) -> Iterator[Table]:
    """One table for streets or clubs, and one for stations and utilities, whose levels differ."""
    for by_number_owned in (False, True):
        rows = {
            deed["square"]: {HEADINGS[each["level"]].format(**each): figure(each) for each in deed["levels"]}
            for deed in odds["deeds"]
            if (deed["levels"][0]["level"] == "owned") == by_number_owned
        }
        if rows:
            headings = max((list(row) for row in rows.values()), key=len)
            table = _empty_table(title, *headings)
            for index, row in rows.items():
                table.add_row(str(index), _name(edition, index), *(row.get(each, "") for each in headings))
            yield table
