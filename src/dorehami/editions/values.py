"""Checks single values against their rules. A faulty one is reported and comes back as None."""

import re
from collections.abc import Collection
from typing import Any

from dorehami.editions import kits
from dorehami.editions.colours import colour_named
from dorehami.editions.faults import FaultCollector, KeyPath, found, near
from dorehami.editions.numbers import AmbiguousNumber, whole_number
from dorehami.editions.references import SquareFinder
from dorehami.editions.schema import (
    COLOURS,
    ICONS,
    ID_SEPARATOR,
    MOST_LANGUAGES,
    Keys,
    Rule,
    Series,
    Whole,
    Word,
    Words,
)
from dorehami.editions.spelling import folded, keyword

LONGEST_ID = 40
MOST_KEYS = 100
LANGUAGE = "[a-z]{2,3}(?:-[a-z0-9]{2,8})?"
# It matches control characters other than the line break, lone surrogates, and what XML cannot hold.
UNPRINTABLE = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


class ValueChecker:
    def __init__(self, report: FaultCollector) -> None:
        self.report = report
        self.note = 1
        self.squares = SquareFinder([])
        self._spellings: dict[tuple[str, str], str] = {}

    def refuse(self, path: KeyPath, code: str, value: object, /, **data: str | int) -> Any:
        self.report.add(path, code, **found(value), **data)

    def value(self, raw: object, rule: Rule, path: KeyPath) -> Any:
        if isinstance(rule, Whole):
            return self.whole(raw, rule, path)
        if isinstance(rule, Series):
            return self.series(raw, rule, path)
        if isinstance(rule, Words):
            return self.words(raw, rule, path)
        return self.word(raw, rule, path)

    def whole(self, raw: object, rule: Whole, path: KeyPath) -> Any:
        if isinstance(raw, str):
            if rule.square and self.squares.means_a_name(raw):
                return self.squares.index(raw, path, self.report)
            digits = raw.strip("%٪") if "percent" in str(path[-1]) else raw
            try:
                number = whole_number(digits, dot_groups_thousands=False)
            except AmbiguousNumber:
                return self.refuse(path, "ambiguous-number", raw)
            raw = raw if number is None else number
        if type(raw) is not int:
            return self.refuse(path, "not-a-number", raw)
        if not rule.least <= raw <= rule.most:
            return self.refuse(path, "out-of-range", raw, least=rule.least, most=rule.most)
        if rule.money and raw % self.note:
            return self.refuse(path, "not-in-notes", raw, note=self.note)
        return raw

    def items(self, raw: object, fewest: int, most: int, what: str, path: KeyPath) -> list[object]:
        """A list's items. Too few are still checked one by one; far too many are not."""
        if not isinstance(raw, list):
            self.refuse(path, "not-a-list", raw, items=what)
            return []
        if not fewest <= len(raw) <= most:
            code = "wrong-count" if fewest == most else "count-out-of-range"
            self.report.add(path, code, items=what, least=fewest, most=most, count=len(raw))
        return raw if len(raw) <= 2 * most else []

    def series(self, raw: object, rule: Series, path: KeyPath) -> Any:
        what = "numbers" if isinstance(rule.each, Whole) else "ids"
        items = self.items(raw, rule.fewest, rule.most, what, path)
        values = [self.value(item, rule.each, (*path, place)) for place, item in enumerate(items)]
        return None if self.report.has(*path) else values

    def string(self, raw: object, longest: int, path: KeyPath) -> Any:
        if not isinstance(raw, str):
            return self.refuse(path, "not-text", raw)
        text = re.sub("[\t\u00a0]", " ", raw).strip()  # Text pasted from a web page has these.
        if not 1 <= len(text) <= longest:
            self.report.add(path, "wrong-length", most=longest, count=len(text))
            return None
        return self.refuse(path, "control-character", raw) if re.search(UNPRINTABLE, text) else text

    def word(self, raw: object, rule: Word, path: KeyPath) -> Any:
        word = self.string(raw, LONGEST_ID, path)
        if word is None:
            return None
        if rule.of == "kit":
            colours, patterns = ", ".join(kits.KIT_COLOURS), ", ".join(kits.PATTERNS)
            return kits.plain_kit(word) or self.refuse(
                path, "not-a-kit", raw, colours=colours, patterns=patterns
            )
        if rule.of == "colour":
            if re.fullmatch("#[0-9a-fA-F]{6}", word):
                return word.lower()
            known = ", ".join(COLOURS)
            return colour_named(word) or self.refuse(
                path, "unknown-colour", word, known=known, **near(word, COLOURS)
            )
        if rule.of == "icon":
            return self.choice(word, ICONS, path)
        if re.search(f"{ID_SEPARATOR}|\n", word):
            return self.refuse(path, "comma-in-id", raw)
        # "Red" beside "red" would otherwise split a set in two, unseen.
        return word if rule.of == "card" else self._spellings.setdefault((rule.of, folded(word)), word)

    def words(self, raw: object, rule: Words, path: KeyPath) -> Any:
        if not isinstance(raw, dict):
            return self.string(raw, rule.longest, path)
        if not 1 <= len(raw) <= MOST_LANGUAGES:
            self.report.add(
                path, "count-out-of-range", items="languages", least=1, most=MOST_LANGUAGES, count=len(raw)
            )
            return None
        texts = {}
        for language, text in self.record(raw, path).items():
            if not re.fullmatch(LANGUAGE, language):
                self.refuse((*path, language), "not-a-language", language)
            texts[language] = self.string(text, rule.longest, (*path, language))
        return None if self.report.has(*path) else texts

    def choice(self, raw: object, known: Collection[str], path: KeyPath) -> Any:
        """One of the known words. The key says which of the vocabulary's words may stand for them."""
        if isinstance(raw, str) and keyword(raw) in known:
            return keyword(raw)
        from dorehami.editions.vocabulary import meaning

        if isinstance(raw, str) and (own := meaning(raw, str(path[-1]), known)):
            return own
        return self.refuse(path, "unknown-word", raw, known=", ".join(known), **near(raw, known))

    def table(self, raw: object, path: KeyPath, most: int = MOST_KEYS) -> dict[str, object]:
        if not isinstance(raw, dict) or not all(isinstance(key, str) for key in raw):
            self.refuse(path, "not-a-table", raw)
            return {}
        if len(raw) > most:
            self.report.add(path, "too-many-keys", most=most, count=len(raw))
            return {}
        return raw

    def record(self, raw: object, path: KeyPath) -> dict[str, object]:
        """A table whose keys are the format's own, in any letter case."""
        record: dict[str, object] = {}
        for key, value in self.table(raw, path).items():
            if key.lower() in record:
                self.report.add((*path, key), "given-twice")
            record[key.lower()] = value
        return record

    def keys(
        self, table: dict[str, object], known: Collection[str], required: Collection[str], path: KeyPath
    ) -> None:
        """A misspelt key is one fault, not an unknown key and a missing one."""
        absent = [key for key in known if key not in table]
        hints = {key: near(key, absent) for key in table if key not in known}
        for key, hint in hints.items():
            self.report.add(
                (*path, key),
                "misspelt-key" if hint else "unknown-key",
                **(hint or {"known": ", ".join(known)}),
            )
        for key in required:
            if key not in table and {"near": key} not in hints.values():
                self.report.add((*path, key), "missing")

    def fields(self, table: dict[str, object], rules: Keys, path: KeyPath) -> dict[str, Any]:
        """The valid values of a table, in the order of their rules."""
        values = {key: self.value(table[key], rules[key], (*path, key)) for key in rules if key in table}
        return {key: value for key, value in values.items() if value is not None}
