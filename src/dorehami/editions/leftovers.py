"""Finds the names that a rename left behind: a short name, or the name in the other language.

A file does not say what a square was called before. But most begin as a built-in board or as the starter,
whose names are known.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from dorehami.editions.board import DEEDS, local
from dorehami.editions.built_in import BUILT_IN, built_in
from dorehami.editions.faults import Fault, KeyPath, printable
from dorehami.editions.schema import Edition
from dorehami.editions.spelling import folded, squeezed
from dorehami.editions.starter import BOARD_NAME, NAMES

# These squares are named after places, where Jail or a tax has much the same name on every board.
PLACES = ("street", "station", "club", "cup")
COMMON_WORDS = {
    *("the", "street", "road", "avenue", "square", "lane", "place", "station", "railroad", "league", "cup"),
    *("خیابان", "میدان", "بلوار", "ایستگاه", "لیگ", "جام", "باشگاه", "شرکت", "راه", "آهن"),
}


def telling_words(name: str) -> list[str]:
    """The words that tell a name from others."""
    words = re.findall(r"\w+", folded(name).replace("\u00ad", ""))
    return [word for word in words if word not in COMMON_WORDS] or words


@cache
def known_places() -> list[dict[str, str]]:
    """The names of the built-in boards and of their places."""
    boards = list(map(built_in, BUILT_IN))
    places = [square for board in boards for square in board["squares"] if square["kind"] in PLACES]
    return [named["name"] for named in (*boards, *places)]


@cache
def _known_shorts() -> dict[str, set[str]]:
    """Each short name of the built-in boards, with the names that it stands for."""
    shorts: dict[str, set[str]] = {}
    for square in (square for name in BUILT_IN for square in built_in(name)["squares"]):
        for language, short in square.get("short", {}).items():
            shorts.setdefault(squeezed(short), set()).add(squeezed(square["name"][language]))
    return shorts


def left_behind(edition: Edition) -> Iterator[Fault]:
    """A warning for each name that was left behind. Its path ends with the language, if the value has one."""
    named: list[tuple[KeyPath, dict[str, Any]]] = [((), edition)]
    named += [(("squares", index), square) for index, square in enumerate(edition["squares"])]
    named += [(("groups", group), table) for group, table in edition.get("groups", {}).items()]
    for path, table in named:
        if isinstance(names := table.get("name"), dict):
            yield from _other_languages(names, (*path, "name"), not path or table.get("kind") in PLACES)
        if shorts := table.get("short"):
            for language, short in shorts.items() if isinstance(shorts, dict) else [("", shorts)]:
                name = local(table["name"], language)
                meant = names.values() if isinstance(names, dict) and not language else [name]
                if not any(_stands_for(short, each, table["kind"]) for each in meant):
                    where = (*path, "short", *filter(None, [language]))
                    yield Fault(where, "stale-short", {"old": printable(short), "name": printable(name)})


def _other_languages(names: dict[str, str], path: KeyPath, is_place: bool) -> Iterator[Fault]:
    for language, name in names.items():
        others = {code: other for code, other in names.items() if code != language and code in BOARD_NAME}
        for code, other in others.items():
            data: dict[str, str | int] = {"old": printable(name), "name": printable(other)}
            if _is_starter_name(name):
                if not _is_starter_name(other):
                    yield Fault((*path, language), "starter-name", data)
                    break
            elif is_place and not _is_starter_name(other):
                translations = [known[code] for known in known_places() if known.get(language) == name]
                if translations and not any(_resembles(other, each) for each in translations):
                    yield Fault((*path, language), "stale-name", data)
                    break


def _is_starter_name(name: str) -> bool:
    word, _, number = name.rpartition(" ")
    # Sheets that earlier starters wrote call a set a group.
    words = (*NAMES.values(), ("Group", "گروه"))
    return name in BOARD_NAME.values() or (number.isdecimal() and any(word in each for each in words))


def _resembles(one: str, other: str) -> bool:
    """Whether the two may be spellings of one name."""
    first, second = sorted(("".join(telling_words(name)) for name in (one, other)), key=len)
    return first in second or SequenceMatcher(None, first, second).ratio() >= 0.7


def _stands_for(short: str, name: str, kind: str) -> bool:
    letters, full = squeezed(short), squeezed(name)
    if letters in _known_shorts():
        return letters in full or full in _known_shorts()[letters]
    rest = iter(full)
    is_abbreviation = all(letter in rest for letter in letters)
    shares_a_word = not set(telling_words(short)).isdisjoint(telling_words(name))
    return kind not in (*DEEDS, "cup") or is_abbreviation or shares_a_word


def as_authored(edition: Edition) -> Edition:
    """A copy without the names that were left behind, so that the author's own show in every language."""
    copy = deepcopy(edition)
    for warning in left_behind(edition):
        if warning.code != "stale-short":
            names: Any = copy
            for step in warning.path[:-1]:
                names = names[step]
            if len(names) > 1:
                del names[warning.path[-1]]
    return copy
