"""The client's translation files."""

import re
from functools import cache
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
LOCALES = WEB.parent / "src/dorehami/locales"
LANGUAGES = sorted(path.parent.name for path in LOCALES.glob("*/language.json"))


@cache
def messages(language):
    """The first line of each message, by its id."""
    text = "\n".join(path.read_text(encoding="utf-8") for path in LOCALES.glob(f"{language}/**/*.ftl"))
    return dict(re.findall(r"^([a-zA-Z][\w-]*) *= *(.*)", text, re.MULTILINE))


def ids(language):
    return set(messages(language))
