"""`dorehami odds`."""

import json
from typing import Annotated

import typer

from dorehami import editions
from dorehami.cli.arguments import AsJson, EditionName, Language, edition_to_show
from dorehami.lab import odds as solver
from dorehami.lab.odds.shapes import JailStay


def odds(
    edition: EditionName,
    jail: Annotated[
        JailStay, typer.Option(help="Pay to leave Jail or the bench at once, or stay as long as allowed.")
    ] = "short",
    lang: Language = None,
    as_json: AsJson = False,
) -> None:
    """Exact long-run landing odds, with each deed's expected rent and payback time."""
    board = editions.load(edition)
    solved = solver.odds(board, jail)
    if as_json:
        typer.echo(json.dumps(solved))
    else:
        from dorehami.lab.odds.terminal import OddsPrinter

        OddsPrinter(edition_to_show(board, lang), solved, lang or "en").print()
