import math
import sys
from itertools import combinations

import pytest
from pypdf import PdfReader

from dorehami.editions import checked, load
from dorehami.editions.board import local
from dorehami.editions.schema import GAMES
from dorehami.errors import Problem
from dorehami.lab.printing import html, layout, pdf, pieces, typeset
from dorehami.lab.printing.words import PrintedWords
from tests.editions.boards import CLASSIC, DRAFT, SAMPLES, sample
from tests.support.command import dorehami
from tests.support.words import LANGUAGES

MM = 96 / 25.4  # in CSS pixels


@pytest.fixture
def _pango():
    try:
        import weasyprint  # noqa: F401
    except (ImportError, OSError):
        pytest.skip("WeasyPrint or its Pango library is missing")


@pytest.mark.usefixtures("_pango")
def test_a_set_has_every_part_on_a4(tmp_path):
    file, edition = tmp_path / "set.pdf", load("champions")
    assert dorehami("print", "champions", "--lang", "en", "-o", file).returncode == 0
    pages = PdfReader(file).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {(595, 842)}
    texts = ["".join(page.extract_text().split()) for page in pages]

    def on(label):
        return "".join(text for text in texts if label in text)

    assert "5with2players" in texts[0]
    for square in edition["squares"]:
        name = local(square["name"]).replace(" ", "")
        assert name in on("Theboard,part")
        assert square["kind"] != "club" or name in on("Deeds")
        assert square["kind"] != "cup" or name in on("Cups")
    assert all(local(card["text"]).replace(" ", "") in on("Cards") for card in edition["decks"]["chance"])
    assert on("Money").count("G500") == pieces.NOTES_A_PAGE
    assert on("Tokens:fold")
    assert on("Startokens")


@pytest.mark.slow
@pytest.mark.usefixtures("_pango")
@pytest.mark.parametrize(
    ("name", "language", "word"),
    [
        ("monopoly-20.toml", "fa", "شهریور"),
        ("monopoly-60.toml", "en", "Mowbray"),
        ("championspoly-28.toml", "en", "Mowbray"),
        ("championspoly-60.toml", "fa", "شهریور"),
    ],
)
def test_the_longest_words_stay_inside_their_pieces(name, language, word):
    edition, words = load(SAMPLES / name), f"{word} " * 50
    for named in (edition, *edition["squares"], *edition["groups"].values()):
        named["name"] = words[:80]
    for card in edition["decks"]["chance"]:
        card["text"] = words[:300]
    seen = 0
    for page in typeset(checked(edition), language).pages:
        for box in page._page_box.descendants(placeholders=True):
            if box.element is not None and {"piece", "square"} & set(box.element.get("class", "").split()):
                for line in box.descendants(placeholders=True):
                    if getattr(line, "text", ""):
                        seen += 1
                        assert line.position_y + line.height <= box.position_y + box.border_height() + MM
    assert seen > 500


@pytest.mark.parametrize("clockwise", [True, False])
def test_a_board_of_any_size_is_a_closed_ring_that_fits_its_pages(clockwise):
    for size in range(20, 61):
        board = layout.board(size, clockwise=clockwise)
        places = sorted({place for tile in board.tiles for place in tile.places})
        assert [place.square for place in places] == list(range(size))
        assert board.side / board.columns <= 190
        assert board.side / board.rows <= 265
        assert (places[1].x < places[0].x) == clockwise
        for place, following in zip(places, [*places[1:], places[0]], strict=True):
            gap = math.dist((place.x, place.y), (following.x, following.y))
            assert gap == pytest.approx((place.width + following.width) / 2)
        assert all((a.x, a.y) != (b.x, b.y) for a, b in combinations(places, 2))


@pytest.mark.parametrize(
    ("amounts", "values"),
    [
        ({}, [5, 10, 20, 50, 100, 200, 500]),
        ({"note": 1}, [1, 5, 10, 20, 50, 100, 200, 500]),
        ({"note": 1, "starting_cash": 1_000_000}, [1, 10, 100, 1000, 10_000, 50_000, 100_000, 500_000]),
    ],
)
def test_the_notes_follow_the_editions_amounts(amounts, values):
    assert pieces.notes(checked(sample(DRAFT, {"amounts": amounts}))) == values


def test_a_deed_shows_what_the_engine_charges():
    edition = load("classic")
    deed = pieces.deed(edition, 37, PrintedWords(edition, "fa"))
    assert [figure for _, figure in deed.rents] == ["۳۵", "۷۰", "۱۷۵", "۵۰۰", "۱٬۱۰۰", "۱٬۳۰۰", "۱٬۵۰۰"]
    assert [figure for _, figure in deed.costs] == ["۲۰۰", "۱۷۵", "۱۹۳"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [CLASSIC, DRAFT])
def test_every_effect_has_a_sentence_with_the_cards_own_values(name, language):
    edition = load(SAMPLES / name)
    words = PrintedWords(edition, language)
    for effect, variant in GAMES[edition["game"]].effects.items():
        values = {key: number for number, key in enumerate(variant.required, 11)}
        text = words.card({"effect": effect, **values})
        assert text
        for key, number in values.items():
            assert (
                words.name(edition["squares"][number]) if key == "to" else words.say.number(number)
            ) in text


@pytest.mark.parametrize("name", [CLASSIC, DRAFT])
def test_the_rules_have_the_editions_own_amounts(name):
    edition = checked(sample(name, {"amounts.salary": 1235}))
    assert "1,235" in dict(PrintedWords(edition, "en").rules())["A turn"]
    assert "۱٬۲۳۵ حقوق می‌گیرید" in html(edition, "fa")


def test_names_stay_text():
    trick = '<img src="x.png">{amount}'
    page = html(checked(sample(CLASSIC, {"name": trick, "squares.39.name": trick})), "en")
    assert "<img" not in page
    assert "Move on to &lt;img src=&#34;x.png&#34;&gt;{amount}." in page


def test_an_unknown_language_or_a_missing_extra_is_one_line(monkeypatch):
    with pytest.raises(Problem, match="one of en, fa, not 'de'"):
        pdf(load("classic"), "de")
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    with pytest.raises(Problem, match=r"\.\[print\]"):
        pdf(load("classic"), "en")
