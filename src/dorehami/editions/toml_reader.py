"""Reads TOML as people type it, and finds the line of each key, which `tomllib` does not keep."""

import re
import tomllib
from collections import deque
from typing import Any

from dorehami.editions.faults import KeyPath, refusal

DEEPEST = 8
# A string that is never closed still matches, so that no text is scanned twice.
STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩،٬\u00a0", "01234567890123456789,_ ")
HINTS = {
    r"\d,\d{3}\b": "in a list, write 1200 or 1_200 with no comma",
    "[“”‘’«»]": 'text needs straight quotes, "like these"',
}


def read_toml(text: str) -> dict[str, Any]:
    text = _plain_numbers(text)
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", str(error), re.DOTALL)
        if found is None:
            raise refusal(f"is not TOML: {str(error)[:200]}", f"line {len(text.splitlines())}") from None
        line = text.split("\n")[int(found[2]) - 1]
        hint = next((f" ({hint})" for sign, hint in HINTS.items() if re.search(sign, line)), "")
        raise refusal(
            f"is not TOML at column {found[3]}: {found[1][:200]}{hint}", f"line {found[2]}"
        ) from None


def _plain_numbers(text: str) -> str:
    """Outside strings, makes Persian digits Latin, and drops the thousands commas of a lone number."""
    parts = re.split(f"({STRING_OR_COMMENT})", text)
    parts[::2] = [
        re.sub(r"= *\d{1,3}(,\d{3})+\b", lambda number: number[0].replace(",", "_"), code.translate(DIGITS))
        for code in parts[::2]
    ]
    return "".join(parts)


def _check_depth(text: str) -> None:
    """`tomllib` recurses on brackets and is quadratic in a dotted key, so both are bounded first."""
    depth = dots = 0
    for token in re.finditer(rf"{STRING_OR_COMMENT}|[][{{}}.,=\n]", text):
        sign = token[0][0]
        depth = max(0, depth + (sign in "[{") - (sign in "]}"))
        dots = 0 if sign in ",=\n" else dots + (sign == ".")
        if max(depth, dots) > DEEPEST:
            line = text.count("\n", 0, token.start()) + 1
            raise refusal(f"is nested more than {DEEPEST} deep", f"line {line}")


def toml_lines(text: str) -> dict[KeyPath, str]:
    """The line of every key and list item, for a text that `read_toml` accepts."""
    return _Lines(_plain_numbers(text)).walk()


class _Lines:
    def __init__(self, text: str) -> None:
        self.places: dict[KeyPath, str] = {}
        self.last_item: dict[KeyPath, int] = {}
        self.tokens: deque[tuple[str, int]] = deque()
        line = 1
        for token in re.findall(rf"{STRING_OR_COMMENT}|[][{{}}.,=\n]|[^][{{}}.,=\s#'\"]+", text + "\n"):
            if not token.startswith("#"):
                self.tokens.append((token, line))
            line += token.count("\n")

    def walk(self) -> dict[KeyPath, str]:
        table: KeyPath = ()
        while self.tokens:
            if self.skip("["):
                table = self.header()
            elif not self.skip("\n"):
                self.pair(table)
        return self.places

    def skip(self, *signs: str) -> bool:
        found = self.tokens[0][0] in signs
        if found:
            self.tokens.popleft()
        return found

    def mark(self, path: KeyPath) -> KeyPath:
        self.places.setdefault(path, f"line {self.tokens[0][1]}")
        return path

    def key(self, path: KeyPath) -> KeyPath:
        while True:
            if path in self.last_item:
                path = (*path, self.last_item[path])
            (name,) = tomllib.loads(f"{self.tokens.popleft()[0]} = 0")
            path = self.mark((*path, name))
            if not self.skip("."):
                return path

    def header(self) -> KeyPath:
        """`[table]`, or `[[list]]`, which begins that list's next item."""
        listed = self.skip("[")
        path = self.key(())
        if listed:
            self.last_item[path] = self.last_item.get(path, -1) + 1
            path = self.mark((*path, self.last_item[path]))
        while self.skip("]"):
            pass
        return path

    def pair(self, table: KeyPath) -> None:
        path = self.key(table)
        self.skip("=")
        self.value(path)

    def value(self, path: KeyPath) -> None:
        if self.skip("{"):
            while not self.skip("}"):
                if not self.skip(",", "\n"):
                    self.pair(path)
        elif self.skip("["):
            count = 0
            while not self.skip("]"):
                if not self.skip(",", "\n"):
                    self.value(self.mark((*path, count)))
                    count += 1
        else:
            while self.tokens[0][0] not in (",", "]", "}", "\n"):
                self.tokens.popleft()
