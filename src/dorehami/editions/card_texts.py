"""A card's text may have `{square}`, `{amount}` and the like, so that it follows what the card does.

Checking fills them in, and writing a file puts them back.
"""

import re
from collections.abc import Callable
from typing import Any

from dorehami.editions.board import Card, destination, local
from dorehami.editions.schema import CARD_TEXT, Edition

PERSIAN_NUMBER = str.maketrans("0123456789,", "۰۱۲۳۴۵۶۷۸۹٬")
PLACEHOLDER = r"\{(\w+)\}"


def language_of(text: str) -> str:
    """The language to take for a text that does not say."""
    return "fa" if re.search("[\u0620-\u064a]", text) else "en"


def figures(card: Card) -> dict[str, int]:
    """The card's numbers, other than a square's index."""
    return {key: value for key, value in card.items() if isinstance(value, int) and key != "to"}


def _values(edition: Edition, card: Card, language: str) -> dict[str, str]:
    digits = PERSIAN_NUMBER if language == "fa" else {}
    values = {key: f"{number:,}".translate(digits) for key, number in figures(card).items()}
    has_one_square = "to" in card or card["effect"].startswith("go-to-")
    if has_one_square and (index := destination(edition, card, 0)) is not None:
        return {"square": local(edition["squares"][index]["name"], language)} | values
    return values


def _each_language(edition: Edition, card: Card, change: Callable[[str, dict[str, str]], str]) -> Any:
    words = card["text"]
    if isinstance(words, str):
        return change(words, _values(edition, card, language_of(words)))
    return {language: change(text, _values(edition, card, language)) for language, text in words.items()}


def _filled(text: str, values: dict[str, str]) -> str:
    filled = re.sub(PLACEHOLDER, lambda match: values.get(match[1], match[0]), text)
    # A square may itself be called "{square}", and checking twice must give the same edition.
    return text if values.keys() & set(re.findall(PLACEHOLDER, filled)) else filled


def _unfilled(text: str, values: dict[str, str]) -> str:
    written = text
    for key, value in values.items():
        if key == "square":
            written = re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", "{square}", written)
        elif list(values.values()).count(value) == 1:
            # A number that stands twice may mean two things, so neither is made to follow.
            changed, count = re.subn(rf"(?<!\d)(?<!\d[.,٬٫]){value}(?![.,٬٫]?\d)", f"{{{key}}}", written)
            written = changed if count == 1 else written
    return written if _filled(written, values) == text and len(written) <= CARD_TEXT.longest else text


def has_placeholders(card: Card) -> bool:
    words = card.get("text", "")
    return "{" in (words if isinstance(words, str) else "".join(words.values()))


def filled_text(edition: Edition, card: Card) -> Any:
    return _each_language(edition, card, _filled)


def with_placeholders(edition: Edition) -> Edition:
    """A copy to write, whose texts have a placeholder wherever they give their card's square or figure."""

    def unfilled(card: Card) -> Card:
        return card | {"text": _each_language(edition, card, _unfilled)} if "text" in card else card

    return edition | {"decks": {name: list(map(unfilled, cards)) for name, cards in edition["decks"].items()}}
