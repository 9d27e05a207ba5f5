"""`dorehami print`."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami import editions
from dorehami.cli.arguments import EditionName
from dorehami.cli.outputs import check_output


def print_(
    edition: EditionName,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF file to write.")],
    lang: Annotated[str, typer.Option(help="A language's code, such as fa or en.")] = "fa",
) -> None:
    """Make a print-and-play set: the board, deeds, cards, money, tokens and rules."""
    from dorehami.lab.printing.pdf import pdf

    check_output(output, [edition])
    output.write_bytes(pdf(editions.load(edition), lang))
    typer.echo(f"Wrote {output}. Print it on A4, at actual size.")
