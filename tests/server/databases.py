"""Makes, damages and uses databases with no server."""

import sqlite3
import sys
from contextlib import closing

import pytest

from dorehami import Game
from dorehami.cli.main import main
from dorehami.server.storage import transfers


def sql(db, statement, *values):
    with closing(sqlite3.connect(db, 30)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def stored_game(db, over=False):
    """Stores a game of Sara and Omid, and gives its table's id."""
    game = Game.new("classic", ["Sara", "Omid"], seed=1)
    if over:
        game.apply(0, "resign")
    return transfers.imported(str(db), game.record(), []).table


def command(capsys, *arguments, fails=False):
    """Runs `dorehami` in this process. Gives its output, or the one line that it `fails` with."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ended:
        patch.setattr(sys, "argv", ["dorehami", *map(str, arguments)])
        main()
    printed = capsys.readouterr()
    assert bool(ended.value.code) == fails, printed.err
    assert not fails or len(printed.err.splitlines()) == 1
    return printed.err if fails else printed.out
