"""Names and chat lines as people type them, and as they look on a screen."""

import unicodedata

from dorehami.table.protocol.refusals import Refuse

# Embeddings, overrides and isolates would reorder the sentence around a name.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# Arabic keyboards type other letters for the Persian ye and kaf, which look the same.
_LOOK_ALIKES = str.maketrans({"ي": "ی", "ى": "ی", "ك": "ک", "\u200c": None, " ": None})


def plain_text(text: str, field: str) -> str:
    """Gives one line with something to see in it. The half-space and emoji joiners stay."""
    line = " ".join(unicodedata.normalize("NFC", text).translate(_DIRECTION_CONTROLS).split())
    categories = {unicodedata.category(letter) for letter in line}
    if categories & {"Cc", "Cs"}:
        raise Refuse("bad_request", f"{field}: it holds a control character")
    if categories <= {"Cf", "Zs", "Mn"}:
        raise Refuse("bad_request", f"{field}: it is blank")
    return line


def appearance(name: str) -> str:
    """Two names that a reader could not tell apart have the same appearance."""
    return unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKES)
