"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

EditionName = Annotated[str, typer.Argument(help="A built-in edition's name, or a TOML, CSV or xlsx file.")]
NewEditionFile = Annotated[Path, typer.Argument(help="The file to write: .toml, .csv or .xlsx.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
