"""`dorehami verify`."""

from pathlib import Path
from typing import Annotated

import typer


def verify(record: Annotated[Path, typer.Argument(help="A game's record, in a JSON file.")]) -> None:
    """Check a finished game's dice and moves."""
    from dorehami.game import verify as checking

    game, commitment = checking.verify(checking.read_record(record))
    print(f"All {game.moves:,} moves are legal" + ("." if game.winners else ", and the game is not over."))
    if commitment:
        print(f"Every die and card follows from the secret behind the commitment {commitment}.")
    else:
        print("This record has no commitment, so it is checked for legal play only: its dice are not proved.")
    print(f"First hash: {game.first_hash}\nLast hash:  {game.last_hash}")
