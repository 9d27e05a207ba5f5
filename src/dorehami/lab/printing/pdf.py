"""Turns the printed set's HTML into a PDF file, through WeasyPrint."""

import contextlib
import io
from pathlib import Path
from typing import Any

from dorehami.editions import Edition
from dorehami.errors import Problem
from dorehami.lab.printing import html

# The client's build holds the typeface. Without it, the system's fonts are used.
FONTS = Path(__file__).parents[2] / "server" / "static"


def pdf(edition: Edition, language: str) -> bytes:
    content: bytes = typeset(edition, language).write_pdf()
    return content


def typeset(edition: Edition, language: str) -> Any:
    """The laid-out pages, as WeasyPrint's document."""
    text = html(edition, language, [path.as_uri() for path in sorted(FONTS.rglob("vazirmatn-*.woff2"))])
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
