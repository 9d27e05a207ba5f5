"""Reads a card that a banker's box has and its edition lacks. It is written as `?effect=pay&amount=75`."""

from typing import Any
from urllib.parse import parse_qsl

from dorehami.editions.board import of_kind
from dorehami.editions.schema import GAMES, Edition, Rule, Whole
from dorehami.engine.actions import MOST_DIGITS
from dorehami.engine.core.chance import AnotherCard
from dorehami.engine.errors import IllegalAction

PREFIX = "?"


def typed_card(edition: Edition, text: object) -> object:
    """The card that a text describes. Any other text, such as a card's id, comes back as it is."""
    if not isinstance(text, str) or not text.startswith(PREFIX):
        return text
    if any(card["id"] == text for deck in edition["decks"].values() for card in deck):
        return text
    pairs = parse_qsl(text.removeprefix(PREFIX), keep_blank_values=True)
    given = dict(pairs)
    effect = given.pop("effect", "")
    variant = GAMES[edition["game"]].effects.get(effect)
    if (
        variant is None
        or len(pairs) != len(given) + 1
        or not variant.required.keys() <= given.keys() <= variant.keys.keys()
        or (variant.one_of and len(given.keys() & variant.one_of) != 1)
        or (variant.needs and not of_kind(edition, variant.needs))
    ):
        raise IllegalAction("bad_effect")
    values = {key: _value(edition, key, variant.keys[key], written) for key, written in given.items()}
    return AnotherCard({"id": text, "effect": effect, **values})


def _value(edition: Edition, key: str, rule: Rule, written: str) -> Any:
    if not isinstance(rule, Whole):
        if written not in edition["decks"]:
            raise IllegalAction("bad_effect")
        return written
    most = len(edition["squares"]) - 1 if key in ("to", "steps") else rule.most
    is_number = written.isascii() and written.isdecimal() and len(written) <= MOST_DIGITS
    if not is_number or not rule.least <= int(written) <= most:
        raise IllegalAction("bad_effect")
    if rule.money and int(written) % edition["amounts"]["note"]:
        raise IllegalAction("odd_amount")
    return int(written)
