from pathlib import Path
from typing import Annotated

import typer


def site(folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site.")]) -> None:
    """Write the whole game as static files, which play with no server from any web host."""
    from dorehami.server.static_site import write_site

    write_site(folder)
    print(f"The site is in {folder}. Put that folder on any web host, under any path.")
