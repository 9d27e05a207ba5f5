"""Writes an edition as TOML for a person to edit: one square or card a line, with comments on the keys."""

import json
import re

from dorehami.editions.schema import COLOURS, EDITION, FEWEST_SQUARES, GAMES, MOST_SQUARES, Edition, Variant


def toml_text(edition: Edition) -> str:
    game = GAMES[edition["game"]]
    lines = [
        "# A Dorehami edition. After each change, `dorehami check` on this file lists whatever is wrong.",
        '# A name or a text is "in quotes", or by language: { en = "Azadi", fa = "آزادی" }.',
        *(_pair(key, edition[key]) for key in ("format", "game", *EDITION) if key in edition),
        "",
        f"# {FEWEST_SQUARES} to {MOST_SQUARES} squares, in the order of play. Each has a kind and a name,",
        "# may have a `short` name for phones, and takes its kind's keys (those in brackets are optional).",
        "# Cards find a square by its `label`, so leave that as it is when you rename the square.",
        *_legend(game.kinds),
        "squares = [",
        *(f"  {_value(square)},  # {index}" for index, square in enumerate(edition["squares"])),
        "]",
        "",
        f"# Each group's name and colour: #rrggbb, or {', '.join(COLOURS)}.",
        "[groups]",
        *(_pair(*group) for group in edition.get("groups", {}).items()),
    ]
    if "set_rents" in game.tables:
        lines += ["", "# A whole group's rent, where it is not the sum of its clubs' rents.", "[set_rents]"]
        lines += [_pair(*rent) for rent in edition.get("set_rents", {}).items()]
    lines += ["", "# Each card has an id and an effect. With no `text`, it is worded from its effect."]
    lines += [
        "# In a text, {square} and {amount} stand for the card's own, and so do its other numbers' keys."
    ]
    lines += [*_legend(game.effects), "[decks]"]
    for name, cards in edition["decks"].items():
        lines += [f"{_key(name)} = [", *(f"  {_value(card)}," for card in cards), "]"]
    lines += ["", "# To change an amount, remove the # before it.", "[amounts]"]
    for key, amount in game.amounts.items():
        given = edition["amounts"].get(key, amount.default)
        lines.append(f"{'# ' if given == amount.default else ''}{_pair(key, given)}  # {amount.about}")
    return "\n".join(lines) + "\n"


def _legend(variants: dict[str, Variant]) -> list[str]:
    return [
        f"#   {name:<18}{', '.join([*variant.required, *(f'[{key}]' for key in variant.optional)])}".rstrip()
        for name, variant in variants.items()
    ]


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _value(key)


def _pair(key: str, value: object) -> str:
    return f"{_key(key)} = {_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_pair(*pair) for pair in value.items()) + " }"
    # JSON's numbers, strings and lists are TOML's too. A soft hyphen is spelt out, since editors hide it.
    return json.dumps(value, ensure_ascii=False).replace("\u00ad", "\\u00AD")
