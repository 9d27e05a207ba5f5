"""Whole numbers as people and spreadsheets write them."""

import re

GROUP_MARKS = ",٬،' ’\u00a0\u202f\u2009"
DIRECTION_MARKS = "\u200e\u200f\u202a\u202b\u202c\u061c"
# M and G are the games' own signs, so "2M" is two and not two million.
CURRENCY_MARKS = "MG$£€﷼ \u00a0\u200c"
CURRENCY_WORDS = (
    "(?i)تومانی?|تومن|ریال|دلار|یورو|پوند|tomans?|tooman|rials?|dollars?|euros?|pounds?|ir[rt]|usd|eur|gbp"
)
SCALES = {
    **dict.fromkeys(("k", "thousand", "هزار"), 10**3),
    **dict.fromkeys(("million", "mil", "mn", "میلیون", "ملیون"), 10**6),
    **dict.fromkeys(("billion", "bn", "میلیارد", "ملیارد"), 10**9),
}
SCALE = f"(?i:{'|'.join(SCALES)})"
_CLEANED = str.maketrans("−يى", "-یی", DIRECTION_MARKS)


class AmbiguousNumber(ValueError):
    """Its dot may mark thousands or a fraction."""


def whole_number(text: str, dot_groups_thousands: bool) -> int | None:
    """The number in any script's digits, or None. Raises AmbiguousNumber if it can be read two ways."""
    if len(text) > 40:
        return None
    if text.isdecimal():
        return int(text)
    text = re.sub(CURRENCY_WORDS, "", text.translate(_CLEANED)).strip(CURRENCY_MARKS)
    if re.search(SCALE, text):
        return _in_words(text, dot_groups_thousands)
    return _in_digits(text, dot_groups_thousands)


def _in_digits(text: str, dot_groups_thousands: bool) -> int | None:
    if not dot_groups_thousands and re.fullmatch(r"\d{1,3}\.\d{3}", text):
        raise AmbiguousNumber
    if re.fullmatch(r"\d(\.\d+)?[eE]\+?[01]?\d", text) and round(float(text), 4).is_integer():
        return round(float(text))
    marks = GROUP_MARKS + ("." if dot_groups_thousands else "")
    found = re.fullmatch(rf"([+-]?(?:\d{{1,3}}([{marks}])\d{{3}}(?:\2\d{{3}})*|\d+))(?:[.,٫]([0۰٠]+))?", text)
    return int(re.sub(f"[{marks}]", "", found[1])) if found else None


def _in_words(text: str, dot_groups_thousands: bool) -> int | None:
    """Reads "200k", "۱٫۵ میلیون" and "۲ میلیون و ۵۰۰ هزار"."""
    total = 0
    for term in re.split(r"\s+و\s*", text):
        found = re.fullmatch(rf"(.*?)[\s\u200c]*({SCALE})?", term, re.DOTALL)
        assert found
        digits, scale = found[1], SCALES.get((found[2] or "").lower(), 1)
        if (number := _in_digits(digits, dot_groups_thousands)) is not None:
            total += number * scale
        elif fraction := re.fullmatch(r"(\d+)[.,٫/](\d+)", digits):
            number, rest = divmod(int(fraction[1] + fraction[2]) * scale, 10 ** len(fraction[2]))
            if rest:
                return None
            total += number
        else:
            return None
    return total
