"""`dorehami convert`."""

import typer

from dorehami import editions
from dorehami.cli.arguments import EditionName, Force, NewEditionFile
from dorehami.cli.outputs import check_output


def convert(edition: EditionName, file: NewEditionFile, force: Force = False) -> None:
    """Copy an edition into a TOML, CSV, xlsx or JSON file."""
    check_output(file, [edition])
    editions.save(editions.load(edition), file, replace=force)
    typer.echo(f"Wrote {file}.")
