"""Small files whose shapes would be costly to read, each with its outcome: a fault, or None if it opens."""

import io
import zipfile
from itertools import product
from string import ascii_lowercase

from dorehami.editions import load, to_bytes

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
SHEET, STRINGS, STYLES = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml"
STRINGS_TYPE = (
    f'<Override PartName="/{STRINGS}" '
    'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>'
)
LANGUAGES = ["".join(pair) for pair in product(ascii_lowercase, repeat=2)]
# Normalising text sorts its accents, which takes longest when they stand in this order.
ACCENTS = "a" + "\u0301" * 30_000 + "\u0316" * 30_000


def workbook(rows="", strings=(), changes=(), compression=zipfile.ZIP_DEFLATED):
    """The Tehran board with more rows and shared strings, and each (part, old, new) of `changes` made."""
    with zipfile.ZipFile(io.BytesIO(to_bytes(load("tehran"), ".xlsx"))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts[STRINGS] = f"<sst {MAIN}>{''.join(f'<si><t>{text}</t></si>' for text in strings)}</sst>"
    assert 't="s"' not in parts[SHEET], "the board's own text must not be in the shared strings"
    changes = [("[Content_Types].xml", "</Types>", f"{STRINGS_TYPE}</Types>"), *changes]
    for part, old, new in [(SHEET, "</sheetData>", f"{rows}</sheetData>"), *changes]:
        assert old in parts[part]
        parts[part] = parts[part].replace(old, new, 1)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def rows_of(cells, count):
    return f"<row>{cells}</row>" * count


def shared_formula():
    first = f'<row><c r="AZ200"><f t="shared" si="0">{"A1+" * 2000}A1</f><v>1</v></c></row>'
    return workbook(first + rows_of('<c r="AZ201"><f t="shared" si="0"/><v>1</v></c>', 4000))


def many_sheets():
    sheets = '<sheet name="again" sheetId="2" r:id="rId1"/>' * 20_000
    opening = '<sheets xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">'
    return workbook(changes=[("xl/workbook.xml", "<sheets>", opening + sheets)])


def entities():
    declared = '<!ENTITY e0 "text">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return workbook(strings=["&e9;"], changes=[(STRINGS, "<sst", f"<!DOCTYPE sst [{declared}]><sst")])


def table(header, row, count):
    return (f"section,kind,{header}\n" + f"{row}\n" * count).encode()


FORMATTED, SHARED = '<c s="1"/>', '<c t="s"><v>0</v></c>'
NUMBER_COLUMNS = [f"{key} {place}" for key in ("rent", "times") for place in range(1, 51)]
NO_EDITION_ROW = 'just one row of the section "edition"'

COSTLY = {
    "empty formatted cells.xlsx": (lambda: workbook(rows_of(FORMATTED * 28, 4800)), None),
    "too many formatted cells.xlsx": (lambda: workbook(rows_of(FORMATTED * 70, 4800)), "has too many cells"),
    "one cell in each row.xlsx": (lambda: workbook(rows_of(SHARED, 4800), ["note"]), None),
    "a cell in the last corner.xlsx": (
        lambda: workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        None,
    ),
    "a string in many cells.xlsx": (
        lambda: workbook(rows_of(SHARED * 12, 800), ["ش" * 300]),
        "has more than 500,000 characters",
    ),
    "a huge string in many cells.xlsx": (
        lambda: workbook(rows_of(SHARED * 30, 1000), [" ش" * 500_000]),
        "has more than 500,000 characters",
    ),
    "many strings.xlsx": (lambda: workbook(strings=["a"] * 35_000), None),
    "a shared formula.xlsx": (shared_formula, None),
    "many sheets.xlsx": (many_sheets, None),
    "many styles.xlsx": (
        lambda: workbook(changes=[(STYLES, "</cellXfs>", "<xf/>" * 135_000 + "</cellXfs>")]),
        None,
    ),
    "a long namespace.xlsx": (
        lambda: workbook(f'<a xmlns="{"n" * 100_000}">{"<b/>" * 130_000}</a>'),
        None,
    ),
    "deep elements.xlsx": (lambda: workbook("<a>" * 65_000 + "</a>" * 65_000), None),
    "many attributes.xlsx": (lambda: workbook('<a b="ab" c="ab" d="ab"/>' * 135_000), None),
    "entities.xlsx": (entities, "is damaged"),
    "spaces.xlsx": (lambda: workbook(" " * 5_000_000), "unpacks to more than 4 MB"),
    "bzip2.xlsx": (lambda: workbook(compression=zipfile.ZIP_BZIP2), "is damaged"),
    "commas.csv": (lambda: table("name", "," * 250, 1000), NO_EDITION_ROW),
    "empty lines.csv": (lambda: table("name", "", 250_000), NO_EDITION_ROW),
    "many columns.csv": (
        lambda: table(",".join(f"name {code}" for code in LANGUAGES[:250]), "note", 4990),
        NO_EDITION_ROW,
    ),
    "many numbers.csv": (
        lambda: table(",".join(NUMBER_COLUMNS), "square,rest" + ",1" * 100, 1100),
        "has more than 40,000 filled cells",
    ),
    "many ambiguous numbers.csv": (
        lambda: table(",".join(NUMBER_COLUMNS), "square,rest" + ",1.200" * 100, 380),
        "the dot may mark thousands",
    ),
    "long lists.csv": (
        lambda: table("rent 99,times 99,fee 99,price 99,to 99,stars 99", "square,rest" + ",1" * 6, 4900),
        "has more than 1,200 rows of data",
    ),
    "near misses.csv": (lambda: table("price", "tnuomaeraqs,,1", 4990), NO_EDITION_ROW),
    "accents.csv": (lambda: table("name", f"square,{ACCENTS}", 2), NO_EDITION_ROW),
    "an open quote.csv": (lambda: table("name", '"' + "a" * 200_000, 1), "line 2: has a cell of more than"),
    "a long list.toml": (lambda: b"a = [" + b"1," * 130_000 + b"]", "has more than 25,000 keys and items"),
    "many lists.toml": (lambda: b"a = [" + b"[[[1]]]," * 8_000 + b"]", "has more than 25,000 keys"),
    "many tables.toml": (lambda: b"[[a.b.c]]\n" * 24_000, "unknown key"),
    "many keys.toml": (
        lambda: "".join(f"k{n}.a.b.c=1\n" for n in range(6_000)).encode(),
        "must have at most 100 keys",
    ),
    "a dotted key.toml": (lambda: b"a." * 100_000 + b"a = 1", "nested more than 8 deep"),
    "brackets.toml": (lambda: b"a = " + b"[" * 100_000, "nested more than 8 deep"),
    "empty lines.toml": (lambda: b"\n" * 250_000 + b"a = 1", "unknown key"),
    "accents.toml": (lambda: f'game = "{ACCENTS}"\n"{ACCENTS}" = 1'.encode(), "must be one of monopoly"),
}
