"""Sheets as people really fill them in: in their own words, with their own columns, from any program."""

import io
import zipfile

import openpyxl
import pytest

from dorehami.editions import inspect_bytes, inspect_file, load, schema, to_bytes
from dorehami.editions.numbers import AmbiguousNumber, whole_number
from dorehami.editions.starter import starter
from dorehami.editions.vocabulary import _TABLES, meaning
from tests.editions.boards import SAMPLES
from tests.editions.sheets import codes, inspected, read_rows, rows_of

TEHRAN, SHIRAZ = load("tehran"), load(SAMPLES / "shiraz.csv")


def shiraz_rows():
    return read_rows((SAMPLES / "shiraz.csv").read_bytes())


def ods(*changes):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(SAMPLES / "shiraz.ods") as saved,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        text = saved.read("content.xml").decode()
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        copy.writestr("content.xml", text)
    return inspect_bytes(file.getvalue(), "board.ods")


def test_a_libreoffice_sheet_is_read():
    assert load(SAMPLES / "shiraz.ods") == SHIRAZ
    marked = 'A<text:s text:c="2"/><text:span>b</text:span>c</text:p><text:p>d'
    remark = "<office:annotation><text:p>ask Sara</text:p></office:annotation>"
    found = ods(("<text:p>Street 1<", f"{remark}<text:p>{marked}<"))
    assert found.edition["squares"][1]["name"]["en"] == "A  bc\nd"


def test_an_ods_file_cannot_repeat_cells_without_limit():
    cell = '<table:table-cell table:number-columns-repeated="999999"><text:p>a</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="999999">{cell}</table:table-row></table:table>'
    assert codes(ods(("</table:table>", row)).faults) == [("too-many-cells", "")]


def test_a_formula_with_an_empty_result_is_an_empty_cell():
    assert inspect_file(SAMPLES / "empty-formula.xlsx").faults == []


def test_a_failed_formula_is_a_fault_with_its_cell_in_every_format():
    rows = shiraz_rows()
    rows[2]["name en"] = "#REF!"
    failed = ('calcext:value-type="string"><text:p>Street 1<', 'calcext:value-type="error"><text:p>#N/A<')
    for found in (inspect_file(SAMPLES / "failed-formula.xlsx"), ods(failed), inspected(rows)):
        assert codes(found.faults) == [("failed-formula", "cell D4")]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, 200) for text in ("۲۰۰ تومان", "200تومن", "٢٠٠ ريال", "200 Tomans", "M200", "200M", "$200")],
        *[(text, 200_000) for text in ("۲۰۰ هزار", "200k", "200 K", "۲۰۰هزار تومان", "M200k", "0.2 million")],
        *[(text, 1_500_000) for text in ("۱٫۵ میلیون", "۱/۵ میلیون", "1,500k", "۱ میلیون و ۵۰۰ هزار تومان")],
        ("۱۰ میلیارد", 10**10),
        *[(text, None) for text in ("تومان", "k", "2m", "1.5M", "1.2345k", "۲۰۰ هزارتا", "2k2", "10%")],
    ],
)
def test_money_in_words(text, number):
    assert whole_number(text, dot_groups_thousands=False) == number


def test_a_dot_before_three_digits_is_ambiguous_in_words_too():
    with pytest.raises(AmbiguousNumber):
        whole_number("1.250 million", dot_groups_thousands=False)


@pytest.mark.parametrize(
    "heading",
    ["Number", "Position", "Note", "notes", "Image", "description", "توضیحات", "Cost", "Icon", "Type", ""],
)
def test_an_extra_column_is_left_out_with_a_warning(heading):
    rows = [row | {heading: f"see page {number}"} for number, row in enumerate(rows_of(TEHRAN))]
    edition, _, (warning,) = inspected(rows)
    assert edition == TEHRAN
    assert warning.place == f"cell {openpyxl.utils.get_column_letter(len(rows[0]))}1"
    assert heading in warning.message and "left out" in warning.message


@pytest.mark.parametrize("name", ["tehran", "champions", *(SAMPLES.glob("*-every-card.toml"))], ids=str)
def test_a_zero_where_a_key_does_not_apply_is_empty(name):
    edition = load(name)
    numeric = (*schema.NUMBER_KEYS, "format", "group", "deck", "effect", "colour", "kit", "game")
    rows = [
        {key: cell or ("0" if key.split()[0] in numeric else "") for key, cell in row.items()}
        for row in rows_of(edition)
    ]
    assert inspected(rows) == (edition, [], [])


def test_a_zero_where_a_key_does_apply_counts():
    rows = rows_of(TEHRAN)
    rows[2]["price"] = "0"
    assert [fault.key for fault in inspected(rows).faults] == ["squares[1].price"]


@pytest.mark.parametrize("english", ["name en", "name"])
def test_a_column_headed_in_persian_has_the_persian_names(english):
    headings = {"name fa": "نام", "name en": english}
    assert (
        inspected([{headings.get(key, key): row[key] for key in row} for row in shiraz_rows()]).edition
        == SHIRAZ
    )


def test_a_sheet_may_be_in_persian_throughout():
    headings = {
        **{"section": "بخش", "id": "شناسه", "kind": "نوع", "name fa": "نام", "name en": "نام انگلیسی"},
        **{"short fa": "نام كوتاه", "group": "گروه", "price": "قيمت", "rent": "اجاره", "rent 1": "اجاره ۱"},
        **{"rent 2": "اجاره با ۲ خانه", "rent 5": "اجاره با هتل", "deck": "دسته", "effect": "اثر"},
        **{"amount": "مبلغ", "to": "مقصد", "colour": "رنگ", "game": "بازی", "house": "قیمت خانه"},
    }
    words = {
        **{"square": "خانه", "card": "کارت", "group": "گروه", "start": "شروع", "street": "خیابان"},
        **{"go-to-jail": "برو به زندان", "brown": "قهوه ای", "light-blue": "آبی روشن", "pay": "پرداخت"},
        **{"monopoly": "مونوپولی", "salary": "حقوق"},
    }
    rows = [
        {headings.get(key, key): words.get(cell, cell) for key, cell in row.items()} for row in shiraz_rows()
    ]
    assert inspected(rows).edition == SHIRAZ


def test_everyday_english_kinds_are_read_and_a_kind_may_name_its_deck():
    kinds = {"start": "Go", "station": "Railroad", "rest": "Free Parking", "street": "Property"}
    rows = shiraz_rows()
    for row in rows:
        if row["kind"] == "card":
            row["kind"], row["deck"] = row["deck"].title(), ""
        row["kind"] = kinds.get(row["kind"], row["kind"])
    assert inspected(rows).edition == SHIRAZ


@pytest.mark.parametrize("topic", _TABLES)
def test_no_word_has_two_meanings(topic):
    for own, words in _TABLES[topic].items():
        assert {meaning(word, topic) for word in words.split(",")} == {own}


def test_every_kind_and_effect_has_a_persian_word_and_a_line_of_help():
    for name, game in schema.GAMES.items():
        assert game.kinds.keys() <= _TABLES["kind"].keys() and game.effects.keys() <= _TABLES["effect"].keys()
        book = openpyxl.load_workbook(io.BytesIO(to_bytes(starter(name), ".xlsx")))
        for sheet in (book["Help"], book["راهنما"]):
            rows = [row for row in sheet.iter_rows(values_only=True) if row[1]]
            for words in (game.kinds, game.effects, game.amounts):
                assert len({text for word, text, _ in rows if word in words}) >= len(words)


def test_the_starter_workbook_has_drop_downs():
    book = openpyxl.load_workbook(io.BytesIO(to_bytes(starter("monopoly"), ".xlsx")))
    offered = {}
    for drop_down in book.active.data_validations.dataValidation:
        (cells,), (sheet, area) = drop_down.sqref.ranges, drop_down.formula1.split("!")
        offered[book.active.cell(1, cells.min_col).value] = [cell.value for (cell,) in book[sheet][area]]
    assert offered["kind"] == list(schema.MONOPOLY.kinds)
    assert offered["effect"] == list(schema.MONOPOLY.effects)
    assert "Street 3" in offered["to"] and "red" in offered["colour"] and "square" in offered["section"]
