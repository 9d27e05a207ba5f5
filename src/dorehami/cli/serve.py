from typing import Annotated, Literal

import typer

from dorehami.cli.databases import Database


def serve(
    host: Annotated[
        str, typer.Option(envvar="DOREHAMI_HOST", help="Where to listen. 127.0.0.1 is this computer only.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="DOREHAMI_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    db: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="DOREHAMI_PUBLIC_URL", metavar="URL", help="The address in links and QR codes."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="DOREHAMI_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="A proxy whose X-Forwarded-For is believed. May repeat.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(
            envvar="DOREHAMI_LIMIT",
            metavar="NAME=NUMBER",
            help="Changes a limit, as in connections=500. May repeat.",
        ),
    ] = None,
    log_format: Annotated[
        Literal["text", "json"], typer.Option(envvar="DOREHAMI_LOG_FORMAT", help="json is for a site's logs.")
    ] = "text",
    open_browser: Annotated[bool, typer.Option("--open", help="Open the game in the browser.")] = False,
    open_tables: Annotated[
        bool,
        typer.Option(
            "--open-tables", envvar="DOREHAMI_OPEN_TABLES", help="Let strangers find tables, and play now."
        ),
    ] = False,
) -> None:
    """Run the game server."""
    from dorehami.server import launch

    proxies, limits = trusted_proxy or [], limit or []
    launch.serve(
        launch.Hosting(
            host, port, db, public_url, proxies, limits, log_format == "json", open_browser, open_tables
        )
    )
