"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.editions import Edition

EditionName = Annotated[str, typer.Argument(help="A built-in edition's name, or an edition file.")]
NewEditionFile = Annotated[Path, typer.Argument(help="The file to write: .toml, .csv, .xlsx or .json.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
Language = Annotated[str | None, typer.Option(help="A language's code, such as en or fa.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON in place of the text.")]


def edition_to_show(edition: Edition, lang: str | None) -> Edition:
    """Without `--lang`, a name that a rename left behind gives way to the one that the author wrote."""
    from dorehami.editions.leftovers import as_authored

    return edition if lang else as_authored(edition)
