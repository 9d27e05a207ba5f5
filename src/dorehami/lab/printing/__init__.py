"""A print-and-play set: the board tiled over A4 pages, everything to cut out, and a rules sheet."""

import contextlib
import io
import tomllib
from functools import partial
from pathlib import Path
from typing import Any

from dorehami.editions import Edition
from dorehami.editions.board import DEEDS, of_kind
from dorehami.errors import Problem
from dorehami.lab.games import PARTS
from dorehami.lab.html_pages import colour, ink_on, templates
from dorehami.lab.printing import layout, pieces
from dorehami.lab.printing.words import PrintedWords, direction

# The client's build holds the typeface. Without it, the system's fonts are used.
FONTS = Path(__file__).parents[2] / "server" / "static"


def pdf(edition: Edition, language: str) -> bytes:
    content: bytes = typeset(edition, language).write_pdf()
    return content


def typeset(edition: Edition, language: str) -> Any:
    """The laid-out pages, as WeasyPrint's document."""
    text = html(edition, language)
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # It prints a long notice before it fails.
            from weasyprint import HTML
            from weasyprint.text.fonts import FontConfiguration
    except ImportError:
        raise Problem('printing needs an extra: in the clone, run pip install ".[print]"') from None
    except OSError:
        raise Problem(
            "printing needs the Pango library. On Debian: apt install libpangoft2-1.0-0 libharfbuzz-subset0. "
            'On macOS: brew install pango, then export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib". '
            "On Windows: MSYS2's mingw-w64-x86_64-pango"
        ) from None
    return HTML(string=text).render(font_config=FontConfiguration())


def html(edition: Edition, language: str) -> str:
    words, parts = PrintedWords(edition, language), PARTS[edition["game"]]
    page = templates().get_template("print/set.html")
    return page.render(
        edition=edition,
        game=parts,
        words=words,
        say=words.say,
        board=layout.board(len(edition["squares"]), clockwise=parts.clockwise),
        deeds=[pieces.deed(edition, index, words) for index in of_kind(edition, *DEEDS, "cup")],
        cards=[(deck, card) for deck, cards in edition["decks"].items() for card in cards],
        notes_a_page=pieces.NOTES_A_PAGE,
        notes=pieces.notes(edition),
        fonts=[path.as_uri() for path in sorted(FONTS.rglob("vazirmatn-*.woff2"))],
        icons=tomllib.loads(Path(__file__).with_name("icons.toml").read_text("utf-8")),
        colour=partial(colour, edition),
        ink_on=ink_on,
        direction=direction,
        font_size_to_fit=layout.font_size_to_fit,
    )
