import json
import shutil
import subprocess
import sys

import pytest

from dorehami import Game, translation
from dorehami.cli.main import run
from dorehami.editions import load
from dorehami.errors import Problem
from dorehami.lab.printing import html
from dorehami.translation import Translation


@pytest.fixture
def record(tmp_path):
    """The file of a short finished game."""
    game = Game.new("classic", ["Sara", "Omid"], 1)
    game.apply(0, "resign")
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    return str(tmp_path / "game.json")


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Adds the language `xx`, with the given locale and files, to a copy of the translations."""
    locales = shutil.copytree(translation.LOCALES, tmp_path / "locales")
    monkeypatch.setattr(translation, "LOCALES", locales)

    def add(locale, files, direction="ltr"):
        description = json.dumps({"name": "Made up", "direction": direction, "locale": locale})
        for name, text in ({"language.json": description} | files).items():
            (locales / "xx" / name).parent.mkdir(parents=True, exist_ok=True)
            (locales / "xx" / name).write_text(text, "utf-8")

    return add


def test_a_new_folder_is_all_that_printing_needs(add_language):
    files = {
        "common.ftl": "money-monopoly = { $amount } zib",
        "table.ftl": "card-collect = Grab { $amount }!",
        "print/set.ftl": "print-page-deeds = Zorbs",
    }
    add_language("ar-EG", files, "rtl")
    edition = load("classic") | {"decks": {"chance": [{"id": "win", "effect": "collect", "amount": 1500}]}}
    page = html(edition, "xx")
    assert '<html lang="xx" dir="rtl">' in page
    assert "Grab ١٬٥٠٠ zib!" in page
    assert "<header>Zorbs</header>" in page
    assert "<header>Cards</header>" in page, "English fills in for what is not translated yet"


def test_a_new_folder_is_all_that_a_review_needs(add_language, record, capsys):
    add_language("de-DE", {"review/page.ftl": "review-turning = Wendepunkte\nreview-turn = Zug { $turn }"})
    assert run(["review", record, "--lang", "xx"]) == 0
    printed = capsys.readouterr().out
    assert "Wendepunkte\nZug " in printed
    assert "Costliest decisions" in printed


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        ("fa-IR", "۱۲٬۰۰۳ at Route 66"),
        ("de-DE", "12.003 at Route 66"),
        ("bn", "১২,০০৩ at Route 66"),
        ("pl", "a few"),
        ("qq", "12,003 at Route 66"),
    ],
)
def test_the_locale_chooses_digits_and_plurals_and_leaves_names_alone(add_language, locale, text):
    add_language(locale, {"a.ftl": "a = { $count ->\n [few] a few\n *[other] { $count } at { $name }\n }"})
    assert Translation("xx", "print")("a", count=12003, name="Route 66") == text


def test_lists_and_percentages_are_written_as_in_the_page():
    assert Translation("fa", "print").percent(0.404) == "۴۰٪"
    assert Translation("fa", "print").listed(["سارا", "امید"]) == "سارا و امید"
    assert Translation("fa", "print").listed(["سارا", "امید", "نگار"]).endswith("امید و نگار")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.ftl": "a = { $cuont }"}, "the message a is faulty: Unknown external: cuont"),
        ({"language.json": '{"name": "Made up"}'}, 'language.json must be JSON with a "direction"'),
    ],
)
def test_a_translators_mistake_is_named(add_language, files, cause):
    add_language("de", files)
    with pytest.raises(Problem, match=cause):
        Translation("xx", "print")("a", count=1)


def test_playing_reviewing_and_odds_need_only_the_standard_library(record):
    """A browser's worker runs these, and has no other package."""
    program = f"""
import json, sys
sys.path.insert(0, {str(translation.LOCALES.parents[1])!r})
import dorehami, dorehami.lab.odds, dorehami.lab.review
assert dorehami.lab.odds.odds(dorehami.editions.load("tehran"))["deeds"]
assert dorehami.lab.review.review(json.load(open({record!r}, "rb")))["chances"]
print(*{{name.partition(".")[0] for name in sys.modules}} - sys.stdlib_module_names)
"""
    result = subprocess.run([sys.executable, "-IS", "-c", program], capture_output=True, text=True)
    assert set(result.stdout.split()) == {"__main__", "dorehami"}, result.stderr
