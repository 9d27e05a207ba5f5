import pytest

from dorehami.editions import from_bytes, load
from tests.editions.boards import CLASSIC, SAMPLES, file_faults, sample_text

TEXT = sample_text(CLASSIC)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("price = 60", "price = ۶۰").replace("1400, 1700", "۱٬۴۰۰، ١٧٠٠").encode(),
        TEXT.replace('kind = "street"', 'Kind = "Street"').replace("[decks]", "[Decks]").encode(),
        (TEXT + "[amounts]\nstarting_cash = 1,500\n").encode(),
        TEXT.replace("price = 60", 'price = "۶۰"').replace("1400, 1700", '"1,400", "1700"').encode(),
    ],
    ids=range(11),
)
def test_a_file_as_people_save_it_gives_the_same_board(content):
    assert from_bytes(content, "board.toml") == load(SAMPLES / CLASSIC)


def test_a_set_is_not_split_by_the_keyboard_that_its_id_was_typed_on():
    text = TEXT.replace('"brown"', '"خاکی ۱"', 1).replace('"brown"', '"خاكي 1"')
    squares = from_bytes(text.encode(), "board.toml")["squares"]
    assert squares[1]["group"] == squares[3]["group"] == "خاکی ۱"


def test_digits_in_a_name_stay_as_written():
    edition = from_bytes(TEXT.replace("Pall Mall", "۱۷ شهریور = 1,200").encode(), "board.toml")
    assert edition["squares"][11]["name"] == "۱۷ شهریور = 1,200"


def test_each_fault_has_its_line_in_the_order_of_the_file():
    text = (
        TEXT.replace("steps = 3", "stpes = 3").replace("price = 400", "price = -4").replace('"Strand"', "7")
    )
    assert [fault.split(": ")[:2] for fault in file_faults(text, "board.toml")] == [
        [f"line {line_of(text, 'name = 7')}", "squares[21].name"],
        [f"line {line_of(text, '-4')}", "squares[39].price"],
        [f"line {line_of(text, 'stpes')}", "decks.chance[10].stpes"],
    ]


def test_lines_are_found_in_every_form_of_toml():
    text = '''format = 1
name = """a ] "b"
# c"""
[[squares]]
kind = 'start'  # [[squares]]
[[squares]]
kind = "station"
rent = [
  25,
  1.5,
]
[squares.name]
"fa" = 1979-05-27 07:32:00
[decks]
"a.b" = [{ id.x = 1 }]
'''
    places = {fault.split(": ")[1]: fault.split(": ")[0] for fault in file_faults(text, "board.toml")}
    assert places["squares[0].name"] == "line 4"
    assert places["squares[1].rent[1]"] == "line 10"
    assert places["squares[1].name.fa"] == "line 13"
    assert places["decks.a.b[0].id"] == "line 15"


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (" \n", "is empty"),
        (
            "format = 1\nname = “Azadi”\n",
            "line 2: is not TOML at column 8: Invalid value (text needs straight",
        ),
        ("rent = [900, 1,000]", "write 1200 or 1_200"),
        ("a = { b = [1 }\n" * 20, "line 1: is not TOML at column 14: Unclosed array"),
        ("squares = [\n", "line 1: is not TOML"),
        ('format = 1\nname = "ونک"'.encode("cp1256"), "line 2: is not Unicode text"),
        (b"\x89PNG\r\n\x1a\n", "is not Unicode text or an xlsx workbook: if it is a TOML or CSV file, save"),
        (b"SQLite format 3\0", "is not Unicode text or an xlsx workbook"),
        ("a = " + "9" * 100_000, "is not TOML"),
        (TEXT + "#" * 300_000, "is larger than 256 KB"),
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_read_says_why(content, fault):
    (found,) = file_faults(content, "board.toml")
    assert fault in found
