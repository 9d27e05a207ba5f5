import csv
import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from dorehami.editions import checked, from_bytes, load, to_bytes
from dorehami.editions.numbers import whole_number
from tests.editions.boards import CLASSIC, DRAFT, SAMPLES, file_faults, sample
from tests.editions.costly_files import SHEET, STRINGS, STYLES, workbook

TEHRAN = load("tehran")
HEADER, *BODY = csv.reader(io.StringIO(to_bytes(TEHRAN, ".csv").decode("utf-8-sig")))
FORMULAS = ["=1+1", "+98 21", "-2", "@SUM(A1)", "'=quoted", "a;=1+1", "#N/A"]


def as_csv(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["A cover sheet"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append([None if cell == "" else cell for cell in row])
    book.save(file)
    return file.getvalue()


def with_numbers(form):
    return [HEADER, *([form(int(cell)) if cell.isdigit() else cell for cell in row] for row in BODY)]


def with_cells(**cells):
    rows = [list(row) for row in (HEADER, *BODY)]
    for name, value in cells.items():
        row, column = openpyxl.utils.coordinate_to_tuple(name)
        rows[row - 1][column - 1] = value
    return rows


def cell(title, row):
    return f"{openpyxl.utils.get_column_letter(HEADER.index(title) + 1)}{row}"


def test_the_first_sheet_layout_loads_for_good():
    assert load(SAMPLES / "champions-draft.csv") == load(SAMPLES / DRAFT)


def test_names_never_become_formulas():
    edition = checked(sample(CLASSIC, {f"squares.{at}.name": name for at, name in enumerate(FORMULAS)}))
    text = to_bytes(edition, ".csv").decode("utf-8-sig")
    assert not [value for row in csv.reader(io.StringIO(text)) for value in row if re.match("[=+@-]", value)]
    sheet = openpyxl.load_workbook(io.BytesIO(to_bytes(edition, ".xlsx"))).active
    types = {each.value: each.data_type for row in sheet for each in row}
    assert [types[name] for name in FORMULAS] == ["s"] * len(FORMULAS)


PERSIAN = str.maketrans("0123456789,", "۰۱۲۳۴۵۶۷۸۹٬")
SAVED = {
    "UTF-16 with tabs": lambda: as_csv([HEADER, *BODY], "\t", "utf-16"),
    "semicolons and 1.200": lambda: as_csv(with_numbers(lambda n: f"{n:,}".replace(",", ".")), ";"),
    "Persian semicolons": lambda: as_csv(with_numbers(str), "؛"),
    "Persian commas": lambda: as_csv(with_numbers(str), "،"),
    "a title and empty rows": lambda: as_csv(
        [["My town"], [], HEADER, [""] * 9, *BODY, [], ["Made in 1404"]]
    ),
    "units and totals": lambda: as_xlsx(
        [
            HEADER,
            ["", "", "", *"$" * 20],
            *BODY,
            ["Total", 780, *[""] * 6, "=SUM(I2:I42)"],
            ["", "", "", "جمع", 1],
        ]
    ),
    "capitals": lambda: as_csv(
        [[title.upper() for title in HEADER], *([r[0].title(), r[1], r[2].upper(), *r[3:]] for r in BODY)]
    ),
    "Persian digits": lambda: as_csv(with_numbers(lambda n: f"{n:,}".translate(PERSIAN))),
    "money": lambda: as_csv(with_numbers(lambda n: f"M{n:,.2f}")),
    "columns moved and added": lambda: as_csv(
        [[*HEADER[::-1], "notes"], *([*row[::-1], "ok"] for row in BODY)]
    ),
    "squares sorted": lambda: as_csv([HEADER, *BODY[40::-1], *BODY[41:]]),
    "a workbook with a cover and a title": lambda: as_xlsx([["My town"], [], *with_numbers(float)]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_sheet_as_people_save_it_gives_the_same_board(form):
    assert from_bytes(SAVED[form](), "upload") == TEHRAN


def test_a_workbook_as_excel_saves_it_is_read():
    """Excel shares strings, splits formatted ones into runs, and saves each formula with its result."""
    runs = "<si><r><t>Extra </t></r><r><rPr><b/></rPr><t>deck </t></r><rPh><t>hint</t></rPh></si>"
    row = (
        '<row r="300"><c t="str"><f>A70</f><v>card</v></c><c><v>7</v></c>'
        f'<c r="{cell("deck", 300)}" t="s"><v>0</v></c>'
        f'<c r="{cell("effect", 300)}" t="s"><v>1</v></c>'
        f'<c r="{cell("amount", 300)}"><f>100*3</f><v>3E2</v></c></row>'
    )
    content = workbook(row, ["pay"], [(STRINGS, "<si>", f"{runs}<si>")])
    assert from_bytes(content, "board.xlsx")["decks"]["Extra deck"] == [
        {"effect": "pay", "id": "7", "amount": 300}
    ]


def test_a_workbook_may_prefix_its_tags():
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook())) as plain, zipfile.ZipFile(file, "w") as prefixed:
        for name in plain.namelist():
            text = plain.read(name).decode()
            if name in (SHEET, STYLES, "xl/workbook.xml"):
                text = re.sub(r"<(/?)(?=\w)", r"<\1x:", text).replace("xmlns=", "xmlns:x=")
            prefixed.writestr(name, text)
    assert from_bytes(file.getvalue(), "board.xlsx") == TEHRAN


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1 200", 1200),
        ("1'200", 1200),
        ("١٢", 12),
        ("60,0", 60),
        ("1.2E+03", 1200),
        ("1,20", None),
        ("2.5", None),
    ],
)
def test_numbers(text, number):
    assert whole_number(text, dot_groups_thousands=False) == number


def test_each_fault_has_its_cell():
    rent, price, house = cell("rent 3", 4), cell("price", 6), cell("house", 9)
    rows = with_cells(**{rent: "1.200", price: "dear", house: "", "C13": "jial", "A60": "crad"})
    assert file_faults(as_csv(rows), "board.csv") == [
        f'cell {rent}: in "1.200" the dot may mark thousands or a fraction: write the number without it',
        f'cell {price}: squares[3].price: must be a whole number, not "dear"',
        "row 9: squares[6].house: is missing",
        "cell C13: squares[10].kind: must be one of start, card, rest, tax, bonus, street, station, "
        'utility, jail, go-to-jail, not "jial" (did you mean "jail"?)',
        "row 60: the section must be one of edition, square, group, set-rent, card, amount, "
        'not "crad" (did you mean "card"?)',
    ]


REFUSED = {
    'unknown column "hotle" (did you mean "hotel"?)': lambda: as_csv(
        with_cells(**{cell("hotel", 1): "hotle"})
    ),
    'the column "price" is there twice': lambda: as_csv([[*HEADER, "price"], *BODY]),
    "row 5: squares must be numbered 0 to 39": lambda: as_csv(with_cells(B5="1")),
    '"snake_eyes" is given twice': lambda: as_csv([HEADER, *BODY, BODY[-1]]),
    "has no header row": lambda: as_csv(BODY),
    "has more than 5,000 rows": lambda: as_csv([HEADER, *[["note"]] * 5000]),
    "cell D4: was turned into a date": lambda: as_xlsx(with_cells(D4=datetime.date(2000, 1, 2))),
    "cell D4: is a formula with no result": lambda: as_xlsx(with_cells(D4="=D3")),
    "is damaged": lambda: as_xlsx([HEADER])[:900],
    "cell D5: was turned into a date or a truth value": lambda: as_xlsx(with_cells(D5=True)),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_sheet_that_cannot_be_read_says_why(fault):
    assert fault in file_faults(REFUSED[fault](), "board.csv")[0]
