"""What looks like a slip in an edition that can be played."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from typing import Any

from dorehami.editions.board import Card, groups, local, of_kind
from dorehami.editions.card_texts import figures, language_of
from dorehami.editions.faults import MOST_FAULTS, Fault, KeyPath, near, printable
from dorehami.editions.leftovers import PLACES, known_places, left_behind, telling_words
from dorehami.editions.numbers import SCALE, AmbiguousNumber, whole_number
from dorehami.editions.schema import TEXT_KEYS, Edition
from dorehami.editions.spelling import folded, squeezed

# A figure is odd if it is this many times more, or less, than the middle one of its key.
ODD_TIMES = {"price": 10, "house": 10, "hotel": 10, "fee": 20, "prize": 20, "rent": 40, "amount": 40}
FEWEST_TO_COMPARE = 4
# Saving in a code page turns letters into question marks. Opening UTF-8 as one turns them into pairs.
LOST_LETTERS = r"(?<![\w?!])\?{2,}|\w\?+\w|\ufffd|(?:[ØÙÚÛ][^\x00-\x7f]){2}|(?:[طظ][\xa1-\xbf]){2}"
NUMBER_IN_TEXT = rf"(\d+(?:[,٬.٫/]\d+)*)(\s?{SCALE})?(?!\w)"


def warnings_of(edition: Edition) -> list[Fault]:
    checks = (
        _lost_letters,
        _unused_decks,
        _falling_rents,
        _odd_figures,
        _small_sets,
        _stale_texts,
        _stale_names,
    )
    return list(islice((warning for check in checks for warning in check(edition)), MOST_FAULTS))


def _cards(edition: Edition) -> Iterator[tuple[KeyPath, Card]]:
    for name, cards in edition["decks"].items():
        yield from ((("decks", name, index), card) for index, card in enumerate(cards))


def _tables(edition: Edition) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
    yield (), edition
    yield from ((("squares", index), square) for index, square in enumerate(edition["squares"]))
    yield from ((("groups", name), group) for name, group in edition.get("groups", {}).items())
    yield from _cards(edition)


def _texts(path: KeyPath, words: str | dict[str, str]) -> Iterator[tuple[KeyPath, str, str]]:
    """Each text with its path and its language."""
    if isinstance(words, str):
        yield path, language_of(words), words
    else:
        yield from (((*path, language), language, text) for language, text in words.items())


def _lost_letters(edition: Edition) -> Iterator[Fault]:
    lost = [
        (where, text)
        for path, table in _tables(edition)
        for key in TEXT_KEYS
        for where, _, text in _texts((*path, key), table.get(key, {}))
        if re.search(LOST_LETTERS, text)
    ]
    if lost:
        yield Fault(lost[0][0], "lost-letters", {"text": printable(lost[0][1]), "count": len(lost)})


def _unused_decks(edition: Edition) -> Iterator[Fault]:
    used = {square["deck"] for square in edition["squares"] if "deck" in square}
    for _ in edition["decks"]:  # A card may draw from another deck, whose cards may do the same.
        used |= {card["draw"] for name in used for card in edition["decks"][name] if "draw" in card}
    for name in edition["decks"]:
        if name not in used:
            yield Fault(("decks", name), "unused-deck", {"deck": printable(name), **near(name, sorted(used))})


def _falling_rents(edition: Edition) -> Iterator[Fault]:
    for index, square in enumerate(edition["squares"]):
        key = "times" if "times" in square else "rent"
        if isinstance(rents := square.get(key), list):
            reached = rents if square["kind"] == "street" else rents[: len(of_kind(edition, square["kind"]))]
            for level, (before, after) in enumerate(pairwise(reached), 1):
                if after < before:
                    data = {"kind": square["kind"], "before": before, "after": after}
                    yield Fault(("squares", index, key, level), "falling-rent", data)


def _odd_figures(edition: Edition) -> Iterator[Fault]:
    """Compares each figure with those of the same key. A list's are compared place by place."""
    alike: dict[KeyPath, list[tuple[KeyPath, int]]] = {}
    for path, table in _tables(edition):
        for key in ODD_TIMES:
            if isinstance(value := table.get(key), list):
                for level, figure in enumerate(value):
                    alike.setdefault((key, table["kind"], level), []).append(((*path, key, level), figure))
            elif value:
                alike.setdefault((key, "" if key == "amount" else path[0]), []).append(((*path, key), value))
    for (name, *_), found in alike.items():
        usual, times = sorted(figure for _, figure in found)[len(found) // 2], ODD_TIMES[str(name)]
        for path, figure in found if len(found) >= FEWEST_TO_COMPARE and usual else ():
            if figure and not usual <= figure * times <= usual * times**2:
                yield Fault(path, "odd-figure", {"figure": figure, "usual": usual})
    cheapest = min(square["price"] for square in edition["squares"] if "price" in square)
    if (cash := edition["amounts"]["starting_cash"]) < cheapest:
        yield Fault(("amounts", "starting_cash"), "cash-buys-nothing", {"cash": cash, "price": cheapest})


def _small_sets(edition: Edition) -> Iterator[Fault]:
    """A typo in a group's id splits a set in two."""
    members = groups(edition)
    spellings: dict[str, str] = {}
    unnumbered = {group for group in members if not group[-1].isdecimal()}
    for group in sorted(members, key=lambda group: -len(members[group])):
        path, twin = (
            ("squares", members[group][0], "group"),
            spellings.setdefault(squeezed(group) or group, group),
        )
        if twin != group:
            yield Fault(path, "groups-alike", {"group": printable(group), "other": printable(twin)})
        elif len(members[group]) == 1:
            yield Fault(path, "set-of-one", {"group": printable(group), **near(group, unnumbered - {group})})


def _stale_texts(edition: Edition) -> Iterator[Fault]:
    squares = edition["squares"]
    places = [*known_places(), *(square["name"] for square in squares if square["kind"] in PLACES)]
    for path, card in _cards(edition):
        target = squares[card["to"]] if "to" in card else None
        for where, language, text in _texts((*path, "text"), card.get("text", {})):
            if target and not _names(text, target, language, places):
                yield Fault(where, "stale-text-square", {"name": printable(local(target["name"], language))})
            if stale := _stale_figure(text, card, edition["amounts"]["salary"]):
                yield Fault(where, "stale-text-figure", {"said": stale[0], "figure": stale[1]})


def _names(text: str, square: dict[str, Any], language: str, places: list[Any]) -> bool:
    """Whether a card's text fits the square that it leads to."""
    own = [name for key in ("name", "short") for _, _, name in _texts((), square.get(key, {}))]
    words = set(re.findall(r"\w+", folded(text)))
    if any(words.issuperset(telling_words(name)) for name in own):
        return True
    # A text may name its square in part, and the start in any way, as long as it names no other place.
    fits = square["kind"] == "start" or any(words.intersection(telling_words(name)) for name in own)
    return fits and not any(
        re.search(rf"\b{re.escape(name)}\b", text)
        for place in places
        if (name := local(place, language)) in text
    )


def _stale_figure(text: str, card: Card, salary: int) -> tuple[int, int] | None:
    """A number in the text and the card's figure that it should be, if the text has numbers but not that."""
    wanted = list(figures(card).values())
    if "to" in card:  # The only money that such a card can speak of is the salary.
        text, wanted = " ".join(re.findall(r"[MG$£€]\d[\d,.]*|\d[\d,٬]*(?= حقوق)", text)), [salary]
    said = []
    for digits, scale in re.findall(NUMBER_IN_TEXT, text):
        with suppress(AmbiguousNumber):
            # A board's money may be counted in thousands, so "50k" fits a card of 50 too.
            said += [whole_number(each, dot_groups_thousands=True) for each in (digits + scale, digits)]
    others = [number for number in said if number is not None and number not in wanted]
    missing = [figure for figure in wanted if figure not in said]
    return (others[0], missing[0]) if others and missing else None


def _stale_names(edition: Edition) -> Iterator[Fault]:
    """An author who writes in one language leaves all the starter's names in the other, which is one slip."""
    found = list(left_behind(edition))
    plain = [warning for warning in found if warning.code == "starter-name"]
    if plain:
        yield plain[0]._replace(data=plain[0].data | {"count": len(plain)})
    yield from (warning for warning in found if warning.code != "starter-name")
