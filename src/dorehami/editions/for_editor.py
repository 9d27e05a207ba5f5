"""What the page's editor needs before its engine arrives: the schema as data, and boards to start from."""

from typing import Any

from dorehami.editions import schema
from dorehami.editions.built_in import BUILT_IN, built_in
from dorehami.editions.card_texts import with_placeholders
from dorehami.editions.kits import KIT_COLOURS, PATTERNS
from dorehami.editions.starter import PALETTE, starter

_SIZES = range(schema.FEWEST_SQUARES, schema.MOST_SQUARES + 1, 4)


def _rule(rule: schema.Rule) -> dict[str, Any]:
    each = {"each": _rule(rule.each)} if isinstance(rule, schema.Series) else {}
    return {"type": type(rule).__name__.lower(), **rule._asdict(), **each}


def _keys(keys: schema.Keys) -> dict[str, Any]:
    return {key: _rule(rule) for key, rule in keys.items()}


def _variants(variants: dict[str, schema.Variant]) -> dict[str, Any]:
    return {
        name: {"required": _keys(each.required), "optional": _keys(each.optional), "one_of": each.one_of}
        for name, each in variants.items()
    }


def _game(name: str, game: schema.GameSchema) -> dict[str, Any]:
    return {
        "kinds": _variants(game.kinds),
        "effects": _variants(game.effects),
        "amounts": _keys({key: amount.rule for key, amount in game.amounts.items()}),
        "tables": game.tables,
        "built_in": {
            id_: with_placeholders(built_in(id_)) for id_ in BUILT_IN if built_in(id_)["game"] == name
        },
        "blanks": [starter(name, size) for size in _SIZES],
    }


def editor_data() -> dict[str, Any]:
    """`web/src/editor/schema.ts` gives its shape."""
    return {
        "edition": _keys(schema.EDITION),
        "square": _keys(schema.SQUARE),
        "card": _keys(schema.CARD),
        "group": _keys(schema.GROUP),
        "most_squares": schema.MOST_SQUARES,
        "most_decks": schema.MOST_DECKS,
        "most_cards": schema.MOST_CARDS,
        "colours": PALETTE,
        "icons": schema.ICONS,
        "kit_colours": KIT_COLOURS,
        "kit_patterns": PATTERNS,
        "games": {name: _game(name, game) for name, game in schema.GAMES.items()},
    }
