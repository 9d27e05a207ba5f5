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


def edition_and_language(edition: Edition, lang: str | None) -> tuple[Edition, str]:
    """Without `--lang` the words are English, and a name left behind by a rename gives way to the new."""
    from dorehami.editions.leftovers import as_authored

    return (edition, lang) if lang else (as_authored(edition), "en")
