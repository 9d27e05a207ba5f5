"""The README and the docs: their examples run, and their links and commands lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from dorehami.cli.main import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in text_of(page)])
def test_the_examples_run(page):
    text = text_of(page).replace("```\n", "\n")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert result.attempted and not result.failed


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"({page})" not in text_of("README.md")] == []


def test_every_command_is_documented_and_no_other():
    named = re.findall(
        r"(?:`|^)(?:dorehami|python3 run\.py) ([a-z][a-z-]+)", "".join(map(text_of, PAGES)), re.M
    )
    assert set(named) - {"test", "lint"} == {name.rstrip("_").replace("_", "-") for name in COMMANDS}
