"""Colours by their names, and the colours of groups that give none."""

from itertools import cycle

from dorehami.editions.board import groups
from dorehami.editions.schema import COLOURS, Edition
from dorehami.editions.spelling import keyword


def colour_named(word: str) -> str:
    """One of the format's colours or #rrggbb, or "" if the word names no colour."""
    if keyword(word) in COLOURS:
        return keyword(word)
    from dorehami.editions.vocabulary import meaning

    return meaning(word, "colour")


def colour_groups_as_named(edition: Edition) -> None:
    """A group with no colour is drawn by its order. One that is called "red" gets that colour instead."""
    tables = edition.get("groups", {})
    by_order = dict(zip(groups(edition), cycle(COLOURS)))
    wanted = {}
    for group in by_order:
        if "colour" not in tables.get(group, {}):
            name = tables.get(group, {}).get("name", group)
            words = [*(name.values() if isinstance(name, dict) else [name]), group]
            wanted[group] = next(filter(None, map(colour_named, words)), "")
    named = set(wanted.values())
    in_use = named | {
        tables.get(group, {}).get("colour", by_order[group]) for group in by_order if not wanted.get(group)
    }
    spare = (colour for colour in COLOURS if colour not in in_use)
    for group, colour in wanted.items():
        if not colour and by_order[group] in named:  # Two sets must not look alike.
            colour = next(spare, "")
        if colour and colour != by_order[group]:
            edition.setdefault("groups", {}).setdefault(group, {})["colour"] = colour
