"""Reads TOML as people type it, and notes the line of each key, which `tomllib` does not keep."""

import re
import tomllib
from typing import Any

from dorehami.editions.faults import EditionError, KeyPath, fatal_error

MOST_LEVELS = 8
MOST_ENTRIES = 25_000  # The largest edition has about 21,000 keys and items.
# A string that is never closed still matches, so that no text is scanned twice.
STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
TOKEN = rf"""{STRING_OR_COMMENT}|\n+|[][{{}}.,=]|[^][{{}}.,=\s#'"]+"""
# It replaces Persian and Arabic digits, their comma and thousands mark, and the no-break space.
TO_ASCII = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩،٬\u00a0", "01234567890123456789,_ ")
HINTS = {
    r"\d,\d{3}\b": "comma",
    "[“”‘’«»]": "quotes",
}


class _PastLimit(Exception):
    """Its arguments are the code, the limit and the line."""


def read_toml(text: str) -> tuple[dict[str, Any], dict[KeyPath, str]]:
    """The file's data, and the line of every key and list item."""
    text = _with_ascii_numbers(text)
    try:
        places = _find_lines(text)
    except _PastLimit as error:
        code, most, line = error.args
        # An unclosed bracket makes all that follows look deeply nested, so an earlier typo comes first.
        try:
            tomllib.loads("\n".join(text.split("\n")[: line - 1]))
        except ValueError as earlier:
            if re.search(r"\(at line \d+", str(earlier)):
                raise _syntax_fault(text, earlier) from None
        raise fatal_error(code, f"line {line}", most=most) from None
    try:
        return tomllib.loads(text), places
    except ValueError as error:
        raise _syntax_fault(text, error) from None


def _syntax_fault(text: str, error: ValueError) -> EditionError:
    found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", str(error), re.DOTALL)
    if found is None:
        return fatal_error("not-toml", f"line {len(text.splitlines())}", reason=str(error)[:200])
    line = text.split("\n")[int(found[2]) - 1]
    hint = next((hint for sign, hint in HINTS.items() if re.search(sign, line)), "none")
    return fatal_error(
        "toml-syntax", f"line {found[2]}", column=int(found[3]), reason=found[1][:200], hint=hint
    )


def _with_ascii_numbers(text: str) -> str:
    """Outside strings, makes Persian digits Latin, and drops the thousands commas of a lone number."""
    parts = re.split(f"({STRING_OR_COMMENT})", text)
    parts[::2] = [
        re.sub(r"= *\d{1,3}(,\d{3})+\b", lambda number: number[0].replace(",", "_"), code.translate(TO_ASCII))
        for code in parts[::2]
    ]
    return "".join(parts)


def _find_lines(text: str) -> dict[KeyPath, str]:
    """Follows the keys and brackets of any text, valid or not, and never reads a value.

    It also enforces the limits, because `tomllib` recurses on brackets and is quadratic in a dotted key.
    """
    places: dict[KeyPath, str] = {}
    last_index: dict[KeyPath, int] = {}  # It has the last index so far of each list.
    brackets: list[tuple[str, KeyPath]] = []  # Each open bracket is kept with the path that it opened.
    table: KeyPath = ()
    path: KeyPath = ()
    line, expected, header_brackets = 1, "key", 0
    for token in re.findall(TOKEN, text):
        sign = token[0]
        if expected == "item" and sign not in "\n#]":
            last_index[path] = last_index.get(path, -1) + 1
            path, expected = (*path, last_index[path]), "value"
            places[path] = f"line {line}"
        if sign == "\n" and not brackets:
            path, expected, header_brackets = table, "key", 0
        elif sign == "[" and expected == "key" and not brackets:
            path, header_brackets = (), header_brackets + 1
        elif sign == "]" and header_brackets:
            if header_brackets == 2:  # [[name]] begins the next item of a list.
                last_index[path] = last_index.get(path, -1) + 1
                path = (*path, last_index[path])
                places[path] = f"line {line}"
            table, header_brackets = path, 0
        elif sign in "[{" or (sign == "," and brackets):
            if sign != ",":
                brackets.append((sign, path))
            bracket, path = brackets[-1]
            expected = "item" if bracket == "[" else "key"
        elif sign in "]}=":
            if sign != "=" and brackets:
                brackets.pop()
            expected = "value"
        elif sign == "." and expected == "dot":
            path, expected = (*path, last_index[path]) if path in last_index else path, "key"
        elif sign not in "\n#" and expected == "key":
            path, expected = (*path, token.strip("\"'")), "dot"
            places.setdefault(path, f"line {line}")
        if len(path) > MOST_LEVELS or len(brackets) > MOST_LEVELS:
            raise _PastLimit("nested-too-deep", MOST_LEVELS, line)
        if len(places) > MOST_ENTRIES:
            raise _PastLimit("too-many-entries", MOST_ENTRIES, line)
        line += token.count("\n")
    return places
