"""`dorehami convert`."""

import typer

from dorehami import editions
from dorehami.cli.arguments import EditionName, Force, NewEditionFile


def convert(edition: EditionName, file: NewEditionFile, force: Force = False) -> None:
    """Copy an edition into a TOML, CSV or xlsx file."""
    editions.save(editions.load(edition), file, replace=force)
    typer.echo(f"Wrote {file}.")
