"""An edition as the client gets it: the file's own keys, checked and with its amounts filled in.

The shapes of its parts are derived from `schema.py`, so a type checker sees them as plain dicts.
"""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict

from dorehami.editions import schema

Words = str | dict[str, str]


def _type_of(rule: schema.Rule) -> Any:
    if isinstance(rule, schema.Series):
        return list[int] if isinstance(rule.each, schema.Whole) else list[str]
    return {schema.Whole: int, schema.Word: str, schema.Words: Words}[type(rule)]


def _shape(name: str, variants: list[schema.Keys], required: set[str], tag: str = "") -> Any:
    """A TypedDict with the keys of all the variants. `tag` is the key that tells them apart."""
    fields: dict[str, Any] = {tag: str} if tag else {}
    for key, rules in schema.rules_by_key(variants).items():
        types = reduce(or_, map(_type_of, rules))
        fields[key] = types if key in required else NotRequired[types]
    return TypedDict(name, fields)  # type: ignore[operator]


if TYPE_CHECKING:
    GameName = str
    Square = dict[str, Any]
    Card = dict[str, Any]
    Group = dict[str, Any]
    Amounts = dict[str, Any]
else:
    _AMOUNTS = [{key: amount.rule for key, amount in game.amounts.items()} for game in schema.GAMES.values()]
    GameName = Literal[tuple(schema.GAMES)]
    Square = _shape("Square", [schema.SQUARE, *schema.KIND_KEYS], {"name"}, tag="kind")
    Card = _shape("Card", [schema.CARD, *schema.EFFECT_KEYS], {"id"}, tag="effect")
    Group = _shape("Group", [schema.GROUP], set())
    Amounts = _shape("Amounts", _AMOUNTS, set.intersection(*map(set, _AMOUNTS)))


class Edition(TypedDict):
    format: int
    game: GameName
    name: Words
    currency: NotRequired[Words]
    squares: list[Square]
    decks: dict[str, list[Card]]
    amounts: Amounts
    groups: NotRequired[dict[str, Group]]
    set_rents: NotRequired[dict[str, int]]
