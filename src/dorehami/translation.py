"""The messages of one language, read from the Fluent files that the browser uses too."""

import json
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast
from fluent.syntax.visitor import Transformer

from dorehami.errors import Problem

LOCALES = Path(__file__).parent / "locales"
ENGLISH = "en"
# Babel knows which numbering system a locale uses, but not its digits. They follow each zero in Unicode.
ZEROS = {
    "latn": "0",
    "arab": "\u0660",
    "arabext": "\u06f0",
    "nkoo": "\u07c0",
    "deva": "\u0966",
    "beng": "\u09e6",
    "tibt": "\u0f20",
    "mymr": "\u1040",
    "olck": "\u1c50",
    "mtei": "\uabf0",
    "cakm": "\U00011136",
    "hmnp": "\U0001e140",
    "adlm": "\U0001e950",
}


def languages() -> list[str]:
    return sorted(path.parent.name for path in LOCALES.glob("*/language.json"))


class Translation:
    """A language's messages in its subfolder `part`. English fills in any that it lacks.

    With `shared`, it also has the messages that every page uses, which take longer to read.
    """

    def __init__(self, language: str, part: str, *, shared: bool = True) -> None:
        if language not in languages():
            raise Problem(f"the language must be one of {', '.join(languages())}, not {language!r}")
        self.language, self.part, self._shared = language, part, shared
        self.direction, self.locale, self.words_after_amount = _read_description(
            LOCALES / language / "language.json"
        )
        zero = ord(ZEROS.get(self.locale.default_numbering_system, "0"))
        self._digits = {ord("0") + digit: zero + digit for digit in range(10)}
        # Terminals and the PDF's typesetter cannot be trusted to hide the marks that isolate a variable.
        self._bundle = FluentBundle([str(self.locale)], {"SHOW": self._show}, use_isolating=False)
        folder = LOCALES / language
        for path in sorted([*(folder.glob("*.ftl") if shared else ()), *folder.glob(f"{part}/*.ftl")]):
            resource = FluentResource(path.read_text("utf-8-sig"))
            self._bundle.add_resource(_ShowVariables().visit(resource))

    @cached_property
    def _english(self) -> "Translation":
        return Translation(ENGLISH, self.part, shared=self._shared)

    def __call__(self, message_id: str, /, **variables: str | int) -> str:
        if self.language != ENGLISH and not self._bundle.has_message(message_id):
            return self._english(message_id, **variables)
        pattern: Any = self._bundle.get_message(message_id).value
        text, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise Problem(f"{LOCALES / self.language}: the message {message_id} is faulty: {errors[0]}")
        return str(text)

    def number(self, number: float, decimals: int | None = None) -> str:
        pattern = None if decimals is None else f"#,##0.{'0' * decimals}".rstrip(".")
        text = format_decimal(number, pattern, locale=self.locale, numbering_system="default")
        return text.translate(self._digits)

    def percent(self, share: float) -> str:
        """A share from 0 to 1, in whole per cent."""
        symbols = self.locale.number_symbols.get(self.locale.default_numbering_system, {})
        sign = symbols.get("percentSign", "%")
        return format_percent(share, locale=self.locale).replace("%", sign).translate(self._digits)

    def listed(self, items: Iterable[str]) -> str:
        """Joins the items as in "Sara, Omid and Negar"."""
        # Persian puts no comma before its "and", though Unicode's list format does.
        return re.sub("،\u200f? و ", " و ", format_list(list(items), locale=self.locale))

    def _show(self, value: Any) -> Any:
        return self.number(value) if isinstance(value, int | float) else value


class _ShowVariables(Transformer):
    """Turns `{ $x }` into `{ SHOW($x) }`, because fluent.runtime alone writes numbers in Latin digits."""

    def visit_Placeable(self, node: ast.Placeable) -> Any:
        if isinstance(node.expression, ast.VariableReference):
            arguments = ast.CallArguments([node.expression])
            return ast.Placeable(ast.FunctionReference(ast.Identifier("SHOW"), arguments))
        return self.generic_visit(node)


def _read_description(path: Path) -> tuple[str, Locale, list[str]]:
    """The direction, the locale and the `words_after_amount` that a `language.json` gives."""
    try:
        description = json.loads(path.read_bytes())
        direction, tag = description["direction"], description["locale"]
        words = description.get("words_after_amount", [])
        return direction, Locale.parse(tag.partition("-u-")[0], sep="-"), words
    except UnknownLocaleError:
        # A browser also carries on with a locale that it does not know.
        return direction, Locale(ENGLISH), words
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Problem(f'{path} must be JSON with a "direction" and a "locale": {error}') from None
