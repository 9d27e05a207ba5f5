from typing import Annotated

import typer

from dorehami.cli.databases import Database


def prune(
    days: Annotated[int, typer.Option(min=0, max=100_000, help="How long a game must have been untouched.")],
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Delete unfinished games too.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    db: Database = None,
) -> None:
    """Delete old finished games."""
    from dorehami.server.storage import pruning

    print(f"Tables {'to delete' if dry_run else 'deleted'}: {pruning.prune(db, days, unfinished, dry_run):,}")
