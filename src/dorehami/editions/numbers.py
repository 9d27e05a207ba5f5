"""Whole numbers as people and spreadsheets write them."""

import re

GROUP_MARKS = ",٬،' ’\u00a0\u202f\u2009"
DIRECTION_MARKS = "\u200e\u200f\u202a\u202b\u202c\u061c"
CURRENCY_MARKS = "MG$£€﷼ \u00a0"


def whole_number(text: str, dot_groups_thousands: bool) -> int | None:
    """The number in any script's digits, or None. Raises ValueError for one that can be read two ways."""
    if len(text) > 40:
        return None
    text = re.sub(f"[{DIRECTION_MARKS}]", "", text).strip(CURRENCY_MARKS).replace("−", "-")
    marks = GROUP_MARKS + ("." if dot_groups_thousands else "")
    found = re.fullmatch(rf"([+-]?(?:\d{{1,3}}([{marks}])\d{{3}}(?:\2\d{{3}})*|\d+))(?:[.,٫]([0۰٠]+))?", text)
    if re.fullmatch(r"\d{1,3}\.\d{3}", text) and not dot_groups_thousands:
        raise ValueError(f'in "{text}" the dot may mark thousands or a fraction: write the number without it')
    if re.fullmatch(r"\d(\.\d+)?[eE]\+?0?\d", text) and round(float(text), 6).is_integer():
        return round(float(text))
    return int(re.sub(f"[{marks}]", "", found[1])) if found else None
