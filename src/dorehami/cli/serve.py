from typing import Annotated

import typer

Database = Annotated[
    str | None,
    typer.Option("--db", metavar="PATH_OR_URL", help="The SQLite file.", show_default="in your data folder"),
]


def serve(
    host: Annotated[str, typer.Option(help="Where to listen. 127.0.0.1 is this computer only.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    db: Database = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address to give in links and QR codes.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy whose X-Forwarded-For is believed. May repeat."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Changes a limit, as in connections=500. May repeat."),
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the game in the browser.")] = False,
) -> None:
    """Run the game server."""
    from dorehami.server import launch

    launch.serve(host, port, db, public_url, trusted_proxy or [], limit or [], open_browser)
