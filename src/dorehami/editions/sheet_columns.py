"""A sheet's columns: their order, and the key that each heading stands for."""

import re
from typing import NamedTuple

from dorehami.editions import schema
from dorehami.editions.card_texts import language_of
from dorehami.editions.references import LABEL
from dorehami.editions.spelling import folded, keyword
from dorehami.editions.values import LANGUAGE
from dorehami.editions.vocabulary import meaning

# Columns stand in this order. A key of the schema that is not named here follows them.
_FIRST_COLUMNS = (
    *("section", "id", "kind", "name", "short"),
    *("group", "groups", "stars", "price", "rent", "house", "hotel", "fee", "prize"),
    *("deck", "effect", "amount", "times", "to", "steps", "text", "colour", "currency", "game", "format"),
)
COLUMNS = tuple(dict.fromkeys([*_FIRST_COLUMNS, *schema.EVERY_KEY, LABEL]))
NUMBER_KEYS = (*schema.NUMBER_KEYS, "format")
# A list of ids or of squares shares one cell. A list of numbers takes a column for each.
ONE_CELL_LISTS = tuple(
    key
    for key, (rule, *_) in schema.EVERY_KEY.items()
    if isinstance(rule, schema.Series) and (key not in NUMBER_KEYS or key in schema.SQUARE_KEYS)
)


class Column(NamedTuple):
    key: str
    part: str  # This is "", a language, or a place in a list.
    # Its heading is a synonym, or a key that no rule reads, so the column may also be the author's own.
    is_guess: bool


def column_of(title: str) -> Column | None:
    """What a heading stands for, or None if the column is the author's own."""
    words = keyword(re.sub(r"[().]", " ", title))
    found = re.fullmatch(rf"([a-z]+)(?:-?(\d\d?)|-({LANGUAGE}))?", words)
    if found and found[1] in COLUMNS:
        key, part = found[1], found[3] or str(int(found[2] or 0) or "")
        if _takes(key, part):
            return Column(key, part, is_guess=key not in (*_FIRST_COLUMNS, *NUMBER_KEYS, "draw"))
    key, part = _in_other_words(folded(words).replace("-", " "))
    if key in schema.TEXT_KEYS and not part and language_of(title) == "fa":
        part = "fa"
    return Column(key, part, is_guess=True) if key in COLUMNS and _takes(key, part) else None


def _takes(key: str, part: str) -> bool:
    if part.isdigit():
        return key in NUMBER_KEYS and key not in ONE_CELL_LISTS
    return not part or key in schema.TEXT_KEYS


def _in_other_words(words: str) -> tuple[str, str]:
    """Reads headings such as "Cost", "Persian name", "اجاره با ۲ خانه" and "Rent with hotel"."""
    if key := meaning(words, "heading"):
        return key, ""
    if found := re.fullmatch(r"(.+?) ?(?:with |با )?([0-9]{1,2})(?: houses?| خانه)?", words):
        return meaning(found[1], "heading"), str(int(found[2]) or "")
    if (found := re.fullmatch(r"(.+?) (?:with |با )?(?:hotel|هتل)", words)) and meaning(
        found[1], "heading"
    ) == "rent":
        return "rent", "5"
    for rest, _, language in (words.rpartition(" "), words.partition(" ")[::-1]):
        if code := meaning(language, "language"):
            return meaning(rest, "heading"), code
    return "", ""
