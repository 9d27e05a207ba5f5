"""Names and chat lines as people type them, and as they look on a screen."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from dorehami.table.protocol.fields import NAME_LENGTH
from dorehami.table.protocol.refusals import Refuse

# Embeddings, overrides and isolates would reorder the sentence around a name.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# Besides format characters and spaces, these draw nothing: fillers, variation selectors and blank signs.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u2d7f\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)
# Arabic and Urdu keyboards type other letters and digits that look like the Persian ones, and some
# Cyrillic and Greek letters look like Latin ones.
_LOOK_ALIKES = str.maketrans(
    "".join(["يىكڪہەھ٠١٢٣٤٥٦٧٨٩", "АВЕКМНОРСТХІЈЅаеорсухіјѕԁһԛԝ", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοναι"]),
    "".join(["ییککههه۰۱۲۳۴۵۶۷۸۹", "ABEKMHOPCTXIJSaeopcyxijsdhqw", "ABEZHIKMNOPTYXovai"]),
)
_PERSIAN_LETTER = re.compile("[\u0621-\u06d3]")


def plain_text(text: str, field: str) -> str:
    """Gives one line with something to see in it. The half-space and emoji joiners stay."""
    line = " ".join(unicodedata.normalize("NFC", text).translate(_DIRECTION_CONTROLS).split())
    categories = {unicodedata.category(letter) for letter in line}
    if categories & {"Cc", "Cs"}:
        raise Refuse("bad_request", f"{field}: it holds a control character")
    if categories <= {"Cf", "Zs", "Mn"}:
        raise Refuse("bad_request", f"{field}: it is blank")
    return line


@lru_cache(maxsize=1024)
def _drawn(name: str) -> str:
    """Gives the letters that a reader sees, each in one of the forms that look the same."""
    visible = "".join(letter for letter in _INVISIBLE.sub("", name) if unicodedata.category(letter) != "Cf")
    letters = "".join(unicodedata.normalize("NFKD", visible).split()).translate(_LOOK_ALIKES)
    return letters.replace("i\u0307", "i")


def looks_blank(name: str) -> bool:
    return all(unicodedata.category(letter) == "Mn" for letter in _drawn(name))


def is_among(name: str, others: Iterable[str]) -> bool:
    """Case tells no two names apart, and nor does a capital I in place of a small L."""
    return any(
        _drawn(name.casefold()) == _drawn(other.casefold())
        or _drawn(name).casefold() == _drawn(other).casefold()
        or _drawn(name).replace("I", "l") == _drawn(other).replace("I", "l")
        for other in others
    )


def told_apart(names: list[str]) -> list[str]:
    """Adds a number to each name that looks blank, or like one before it. The rest stay as they are."""
    distinct: list[str] = []
    for index, name in enumerate(names):
        if looks_blank(name) or is_among(name, distinct):
            stem = "" if looks_blank(name) else name[: NAME_LENGTH - 2]
            numbered = (_numbered(stem, number) for number in count(2 if stem else index + 1))
            name = next(free for free in numbered if not is_among(free, [*names, *distinct]))
        distinct.append(name)
    return distinct


def _numbered(name: str, number: int) -> str:
    digits = str(number)
    if _PERSIAN_LETTER.search(name):
        digits = "".join(chr(ord("۰") + int(digit)) for digit in digits)
    return f"{name} {digits}".strip()
