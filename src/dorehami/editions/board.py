"""Facts that follow from an edition's squares, for the checker, the odds and the printer."""

from typing import Any

from dorehami.editions.schema import GAMES, Edition
from dorehami.engine import games
from dorehami.engine.championspoly import board as championspoly
from dorehami.engine.monopoly import board as monopoly

Square = dict[str, Any]
Card = dict[str, Any]

DEEDS = tuple(kind.name for game in games.GAMES.values() for kind in game.kinds if kind.is_deed)
_SET_RENTS = {monopoly.STREET.name: monopoly.set_rent, championspoly.CLUB.name: championspoly.set_rent}
_SENT_TO = {
    effect: variant.needs
    for game in GAMES.values()
    for effect, variant in game.effects.items()
    if variant.needs
} | {"go-to-jail": "jail"}


def of_kind(edition: Edition, *kinds: str) -> list[int]:
    return [index for index, square in enumerate(edition["squares"]) if square.get("kind") in kinds]


def deck_name(edition: dict[str, Any], deck: str, language: str) -> str:
    """A deck goes by the name of the first square that draws from it."""
    squares = (square for square in edition["squares"] if square.get("deck") == deck)
    return next((local(square["name"], language) for square in squares), deck)


def groups(edition: Edition) -> dict[str, list[int]]:
    """The squares of each colour set, in board order."""
    members: dict[str, list[int]] = {}
    for index, square in enumerate(edition["squares"]):
        if "group" in square:
            members.setdefault(square["group"], []).append(index)
    return members


def set_rent(edition: Edition, deed: Square) -> int:
    """M4, C6: what an unbuilt street or a club charges once its owner has the whole colour."""
    return _SET_RENTS[deed["kind"]](edition, deed)


eligible_clubs = championspoly.eligible_clubs


def destination(edition: Edition, card: Card, origin: int) -> int | None:
    """Where a card drawn on a square sends its reader, or None if they stay."""
    size: int = len(edition["squares"])
    effect = card.get("effect", "")
    if "to" in card:
        return int(card["to"])
    if "steps" in card:
        return int(origin - card["steps"] if effect == "back" else origin + card["steps"]) % size
    targets = of_kind(edition, _SENT_TO[effect]) if effect in _SENT_TO else []
    return min(targets, key=lambda target: (target - origin - 1) % size, default=None)


def local(words: str | dict[str, str], language: str = "en") -> str:
    """A name or text in that language, or else in English, or else in the first that it has."""
    if isinstance(words, str):
        return words
    return words.get(language) or words.get("en") or next(iter(words.values()))


def group_name(edition: Edition, group: str, language: str = "en") -> str:
    return local(edition.get("groups", {}).get(group, {}).get("name", group), language)
