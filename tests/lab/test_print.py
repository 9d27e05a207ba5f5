import math
import re
import sys
from copy import deepcopy
from itertools import combinations

import pytest
from pypdf import PdfReader

from dorehami.editions import checked, load
from dorehami.editions.board import local
from dorehami.editions.schema import GAMES, ICONS
from dorehami.errors import Problem
from dorehami.lab.printing import html, layout, pieces
from dorehami.lab.printing.pdf import pdf, typeset
from dorehami.lab.printing.words import PrintedWords
from tests.editions.boards import CLASSIC, DRAFT, SAMPLES, sample
from tests.support.command import dorehami
from tests.support.words import LANGUAGES, WEB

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
    seen, pages = 0, typeset(checked(edition), language).pages
    assert len(pages) == 1 + html(checked(edition), language).count('<div class="sheet')
    for page in pages:
        for box in page._page_box.descendants(placeholders=True):
            if box.element is not None and {"piece", "square"} & set(box.element.get("class", "").split()):
                for line in box.descendants(placeholders=True):
                    if getattr(line, "text", ""):
                        seen += 1
                        assert line.position_y + line.height <= box.position_y + box.border_height() + MM
    assert seen > 500


def edges(box):
    width, height = (box.height, box.width) if box.turn % 180 else (box.width, box.height)
    return [
        round(edge, 6)
        for edge in (box.x - width / 2, box.y - height / 2, box.x + width / 2, box.y + height / 2)
    ]


def overlap(one, other):
    (left, top, right, bottom), (left2, top2, right2, bottom2) = edges(one), edges(other)
    return left < right2 and left2 < right and top < bottom2 and top2 < bottom


@pytest.mark.parametrize("clockwise", [True, False])
def test_a_board_of_any_size_is_a_closed_ring_and_no_seam_crosses_anything(clockwise):
    for size in range(20, 61):
        board = layout.board(size, 8, clockwise=clockwise)
        places = board.squares
        assert len(places) == size and len(board.decks) >= 2
        assert all(tile.width <= 180 and tile.height <= 256 for tile in board.tiles)
        assert sum(tile.width * tile.height for tile in board.tiles) == board.side**2
        assert (places[1].x < places[0].x) == clockwise
        for place, following in zip(places, [*places[1:], places[0]], strict=True):
            gap = math.dist((place.x, place.y), (following.x, following.y))
            assert gap == pytest.approx((place.width + following.width) / 2)
        drawn = [*places, board.emblem, *board.decks]
        assert not any(overlap(*pair) for pair in combinations(drawn, 2))
        for box in drawn:
            (tile,) = (tile for tile in board.tiles if overlap(tile, box))
            assert tile.holds(box)


def sheets(page, label):
    """The text of each piece by its place, for each sheet with that heading."""
    found = [sheet for sheet in page.split('<div class="sheet') if f"<header>{label}" in sheet]
    place = r'"piece" style="left: ([\d.]+)mm;\s+top: ([\d.]+)mm; width: (\d+)mm'
    piece = rf'(?s){place}.*?>(.*?)(?=<div class="piece"|\Z)'
    return [
        {
            (float(left) + int(width) / 2, top): re.sub("<.*?>", "", text, flags=re.S)
            for left, top, width, text in pieces
        }
        for pieces in (re.findall(piece, sheet) for sheet in found)
    ]


def test_each_deed_names_its_set_and_each_back_lies_behind_its_own_front():
    edition = load("tehran")
    page, words = html(edition, "en"), PrintedWords(edition, "en")
    both = {}
    for label in ("Deeds", "Cards"):
        pages = sheets(page, label)
        both[label] = [
            (text, backs[210 - middle, top])
            for fronts, backs in zip(pages[::2], pages[1::2], strict=True)
            for (middle, top), text in fronts.items()
        ]
    deeds = [square for square in edition["squares"] if "price" in square]
    for square, (front, back) in zip(deeds, both["Deeds"], strict=True):
        assert words.name(square) in front and words.name(square) in back
        assert "Mortgaged" in back and f"Mortgage: M{square['price'] // 2}" in back
        assert "group" not in square or f"Set: {words.group(square['group'])}" in front
    decks = [deck for deck, cards in edition["decks"].items() for _ in cards]
    assert [back.strip() for _, back in both["Cards"]] == list(map(words.deck, decks))


def test_a_square_may_choose_any_icon_and_the_page_has_each_one():
    shapes = (WEB / "src/ui/shapes.ts").read_text("utf-8")
    page = html(checked(sample(CLASSIC, {f"squares.{at}.icon": icon for at, icon in enumerate(ICONS)})), "en")
    for icon in ICONS:
        assert re.search(rf'\n  {icon}:\s+"(.*)"', shapes)[1] in page


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["classic", "champions"])
def test_the_rules_and_the_cards_use_the_boards_own_names(name, language):
    edition, old, new = deepcopy(load(name)), [], []
    for square in edition["squares"]:
        if square["kind"] in ("start", "jail", "rest", "locker-room", "card"):
            old.append(square["name"][language])
            square["name"] = f"Own {square.get('deck', square['kind'])}"
            new.append(square["name"])
    words = PrintedWords(edition, language)
    rules = " ".join(map(" ".join, words.rules()))
    cards = [words.card({"effect": effect}) for effect in GAMES[edition["game"]].effects if "go-to" in effect]
    assert [each for each in new if each not in rules] == []
    # The Persian for "start" is also an everyday verb.
    assert [each for each in old if each != "شروع" and each in " ".join([rules, *cards])] == []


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
        for either in [[key] for key in variant.one_of] or [[]]:
            values = {key: number for number, key in enumerate([*variant.required, *either], 11)}
            shown = {key: words.say.number(number) for key, number in values.items()}
            if "to" in values:
                shown["to"] = words.name(edition["squares"][values["to"]])
            if "draw" in values:
                values["draw"], shown["draw"] = "chance", words.deck("chance")
            text = words.card({"effect": effect, **values})
            assert text and all(each in text for each in shown.values())


@pytest.mark.parametrize(("name", "unit"), [(CLASSIC, "میلیون"), (DRAFT, "سکه")])
def test_the_rules_have_the_editions_own_amounts(name, unit):
    edition = checked(sample(name, {"amounts.salary": 1235}))
    assert "1,235" in dict(PrintedWords(edition, "en").rules())["A turn"]
    assert f"۱٬۲۳۵ {unit} حقوق می‌گیرید" in html(edition, "fa")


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
