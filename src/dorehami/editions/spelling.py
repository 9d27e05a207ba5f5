"""The forms in which typed words are compared."""

import unicodedata

LONGEST_COMPARED = 100
LOOK_ALIKE = str.maketrans("يىك\u200c۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "ییک 01234567890123456789")
# It drops the marks that typists add or leave out at will, as in «خانهٔ» and «خانه».
_OPTIONAL_MARKS = str.maketrans("ۀآأ", "هاا", "\u0654\u0650\u0640")


def keyword(text: str) -> str:
    """A kind, an effect or a colour as the format spells it: "Go To Jail" is "go-to-jail"."""
    return "-".join(_normalised(text).lower().replace("_", " ").split())


def folded(word: str) -> str:
    """An id in the form that is compared: letter case and Arabic forms of Persian letters are ignored."""
    return _normalised(word).casefold().translate(LOOK_ALIKE)


def squeezed(text: str) -> str:
    """Only the letters and digits, folded: "Group 1" and "group-1" are the same."""
    return "".join(filter(str.isalnum, folded(text).translate(_OPTIONAL_MARKS)))


def _normalised(text: str) -> str:
    """Leaves a long text alone: it can be no keyword or name, and normalising can take quadratic time."""
    return unicodedata.normalize("NFKC", text) if len(text) <= LONGEST_COMPARED else text
