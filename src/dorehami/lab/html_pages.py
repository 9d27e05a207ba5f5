"""The templates and colours that the report and the printed set share."""

from functools import cache
from typing import TYPE_CHECKING

from dorehami.editions import Edition
from dorehami.editions.board import groups
from dorehami.editions.schema import COLOURS

if TYPE_CHECKING:
    from jinja2 import Environment

INK, NO_GROUP_COLOUR = "#17203f", "#4d5566"
_SHADES = ("#8a5634", "#8fd2ee", "#ee8dbb", "#f5933a", "#cc3333", "#f7d23e", "#22804a", "#3159cf")
SET_COLOURS = dict(zip(COLOURS, _SHADES, strict=True))


@cache
def templates() -> "Environment":
    """Everything that is filled in is escaped, so an edition's names stay text."""
    from jinja2 import Environment, PackageLoader, StrictUndefined  # Only a page needs this slow import.

    return Environment(
        loader=PackageLoader("dorehami.lab"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def colour(edition: Edition, group: str | None) -> str:
    """A group's colour as #rrggbb. One with none of its own takes one by its order, as in the client."""
    known = list(groups(edition))
    if group not in known:
        return NO_GROUP_COLOUR
    chosen: str = edition.get("groups", {}).get(group, {}).get("colour", "")
    chosen = chosen or COLOURS[known.index(group) % len(COLOURS)]
    return SET_COLOURS.get(chosen, chosen)


def ink_on(colour: str) -> str:
    """The colour of text that can be read on this background."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:]))
    return "#fff" if 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.22 else INK
