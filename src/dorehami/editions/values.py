"""Checks single values against their rules. A faulty one is reported and comes back as None."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any

from dorehami.editions import kits
from dorehami.editions.faults import FaultCollector, KeyPath, did_you_mean, shown
from dorehami.editions.numbers import whole_number
from dorehami.editions.schema import COLOURS, MOST_LANGUAGES, NAME, Keys, Rule, Series, Whole, Word, Words

LONGEST_ID = 40
MOST_KEYS = 100
ID_SEPARATOR = "[,،]"
LANGUAGE = "[a-z]{2,3}(?:-[a-z0-9]{2,8})?"
# It matches control characters other than the line break, lone surrogates, and what XML cannot hold.
UNPRINTABLE = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
LOOK_ALIKE = str.maketrans("يىك\u200c۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "ییک 01234567890123456789")


def keyword(text: str) -> str:
    """A kind, an effect or a colour as the format spells it: "Go To Jail" is "go-to-jail"."""
    return "-".join(_normalised(text).lower().replace("_", " ").split())


def folded(word: str) -> str:
    """An id in the form that is compared: letter case and Arabic forms of Persian letters are ignored."""
    return _normalised(word).casefold().translate(LOOK_ALIKE)


def _normalised(text: str) -> str:
    """Leaves a long text alone: it can be no keyword or id, and normalising can take quadratic time."""
    return unicodedata.normalize("NFKC", text) if len(text) <= 2 * LONGEST_ID else text


class ValueChecker:
    def __init__(self, report: FaultCollector) -> None:
        self.report = report
        self.note = 1
        self._spellings: dict[tuple[str, str], str] = {}

    def refuse(self, path: KeyPath, wanted: str, value: object) -> Any:
        self.report.add(path, f"must be {wanted}, not {shown(value)}")

    def value(self, raw: object, rule: Rule, path: KeyPath) -> Any:
        if isinstance(rule, Whole) and rule.square and isinstance(raw, str):
            return self.string(raw, NAME.longest, path)  # `places.py` finds the square, once all are read.
        if isinstance(rule, Whole):
            return self.whole(raw, rule, path)
        if isinstance(rule, Series):
            return self.series(raw, rule, path)
        if isinstance(rule, Words):
            return self.words(raw, rule, path)
        return self.word(raw, rule, path)

    def whole(self, raw: object, rule: Whole, path: KeyPath) -> Any:
        if isinstance(raw, str):
            try:
                number = whole_number(raw, dot_groups_thousands=False)
            except ValueError as ambiguous:
                return self.report.add(path, str(ambiguous))
            raw = raw if number is None else number
        if type(raw) is not int:
            return self.refuse(path, "a whole number", raw)
        if not rule.least <= raw <= rule.most:
            return self.refuse(path, f"from {rule.least} to {rule.most:,}", raw)
        if rule.money and raw % self.note:
            return self.refuse(path, f"a multiple of the smallest note, {self.note}", raw)
        return raw

    def items(self, raw: object, fewest: int, most: int, what: str, path: KeyPath) -> list[object]:
        """A list's items. Too few are still checked one by one; far too many are not."""
        if not isinstance(raw, list):
            self.refuse(path, f"a list of {what}", raw)
            return []
        if not fewest <= len(raw) <= most:
            count = f"{most}" if fewest == most else f"{fewest} to {most}"
            self.report.add(path, f"must have {count} {what}, not {len(raw)}")
        return raw if len(raw) <= 2 * most else []

    def series(self, raw: object, rule: Series, path: KeyPath) -> Any:
        what = "numbers" if isinstance(rule.each, Whole) else "ids"
        items = self.items(raw, rule.fewest, rule.most, what, path)
        values = [self.value(item, rule.each, (*path, place)) for place, item in enumerate(items)]
        return None if self.report.has(*path) else values

    def string(self, raw: object, longest: int, path: KeyPath) -> Any:
        if not isinstance(raw, str):
            return self.refuse(path, "text in quotes", raw)
        text = re.sub("[\t\u00a0]", " ", raw).strip()  # Text pasted from a web page has these.
        if not 1 <= len(text) <= longest:
            self.report.add(path, f"must have 1 to {longest} characters, not {len(text)}")
            return None
        return self.refuse(path, "free of control characters", raw) if re.search(UNPRINTABLE, text) else text

    def word(self, raw: object, rule: Word, path: KeyPath) -> Any:
        word = self.string(raw, LONGEST_ID, path)
        if word is None:
            return None
        if rule.of == "kit":
            return kits.plain_kit(word) or self.refuse(path, kits.WANTED, raw)
        if rule.of == "colour":
            if re.fullmatch("#[0-9a-fA-F]{6}", word):
                return word.lower()
            return self.choice(word, COLOURS, path, " or #rrggbb")
        if re.search(f"{ID_SEPARATOR}|\n", word):
            return self.refuse(path, "free of commas and line breaks", raw)
        # "Red" beside "red" would otherwise split a set in two, unseen.
        return word if rule.of == "card" else self._spellings.setdefault((rule.of, folded(word)), word)

    def words(self, raw: object, rule: Words, path: KeyPath) -> Any:
        if not isinstance(raw, dict):
            return self.string(raw, rule.longest, path)
        if not 1 <= len(raw) <= MOST_LANGUAGES:
            self.report.add(path, f"must have 1 to {MOST_LANGUAGES} languages, not {len(raw)}")
            return None
        texts = {}
        for language, text in self.record(raw, path).items():
            if not re.fullmatch(LANGUAGE, language):
                self.refuse((*path, language), "a language's code, such as en or fa", language)
            texts[language] = self.string(text, rule.longest, (*path, language))
        return None if self.report.has(*path) else texts

    def choice(self, raw: object, known: Collection[str], path: KeyPath, other: str = "") -> Any:
        if isinstance(raw, str) and keyword(raw) in known:
            return keyword(raw)
        wanted = f"one of {', '.join(known)}{other}"
        self.report.add(path, f"must be {wanted}, not {shown(raw)}{did_you_mean(raw, known)}")
        return None

    def table(self, raw: object, path: KeyPath, most: int = MOST_KEYS) -> dict[str, object]:
        if not isinstance(raw, dict) or not all(isinstance(key, str) for key in raw):
            self.refuse(path, "a table of keys and values", raw)
            return {}
        if len(raw) > most:
            self.report.add(path, f"must have at most {most} keys, not {len(raw)}")
            return {}
        return raw

    def record(self, raw: object, path: KeyPath) -> dict[str, object]:
        """A table whose keys are the format's own, in any letter case."""
        record: dict[str, object] = {}
        for key, value in self.table(raw, path).items():
            if key.lower() in record:
                self.report.add((*path, key), "is given twice")
            record[key.lower()] = value
        return record

    def keys(
        self, table: dict[str, object], known: Collection[str], required: Collection[str], path: KeyPath
    ) -> None:
        """A misspelt key is one fault, not an unknown key and a missing one."""
        absent = [key for key in known if key not in table]
        hints = {key: did_you_mean(key, absent) for key in table if key not in known}
        for key, hint in hints.items():
            self.report.add((*path, key), "unknown key" + (hint or f" (known here: {', '.join(known)})"))
        for key in required:
            if key not in table and not any(shown(key) in hint for hint in hints.values()):
                self.report.add((*path, key), "is missing")

    def fields(self, table: dict[str, object], rules: Keys, path: KeyPath) -> dict[str, Any]:
        """The valid values of a table, in the order of their rules."""
        values = {key: self.value(table[key], rules[key], (*path, key)) for key in rules if key in table}
        return {key: value for key, value in values.items() if value is not None}
