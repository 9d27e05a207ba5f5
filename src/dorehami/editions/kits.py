"""A club's kit is one text: a colour or two, and then perhaps a pattern, as in "red black stripes"."""

import re

from dorehami.editions.schema import COLOURS

KIT_COLOURS = ("white", "black", *COLOURS)
PATTERNS = ("sleeves", "stripes", "hoops", "halves", "band", "sash")

_COLOUR = f"(#[0-9a-f]{{6}}|{'|'.join(KIT_COLOURS)})"
_KIT = re.compile(f"{_COLOUR}( {_COLOUR}( ({'|'.join(PATTERNS)}))?)?")


def plain_kit(text: str) -> str | None:
    """Gives the kit in lower case with single spaces, or None if the text is no kit."""
    kit = " ".join(text.lower().replace(",", " ").split())
    return kit if _KIT.fullmatch(kit) else None
