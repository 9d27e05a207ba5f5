"""A disk that is really full: a small tmpfs."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import closing, suppress

import pytest

from dorehami.server.storage.database import Row, StoreError
from dorehami.server.storage.opening import open_database
from dorehami.table.stored import Listing
from tests.server.databases import command, sql, stored_game
from tests.server.playing import refusal
from tests.support.server import Server, wait_for
from tests.support.services import program
from tests.support.tables import OPENING

MB = 2**20


@pytest.fixture
def disk(tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    mount = [program("mount"), "-t", "tmpfs", "-o", "size=12m", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        # A container may lack it, and unlike a program it cannot be installed.
        pytest.xfail("the right to mount a tmpfs is missing")
    yield folder
    subprocess.run([program("umount"), "--lazy", folder], check=True)


def fill(disk):
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as file:
        while True:
            file.write(bytes(MB))
    assert shutil.disk_usage(disk).free == 0


def add_finished_games(db, count):
    """Each takes 100 KB."""
    with closing(open_database(str(db))) as database:
        for number in range(count):
            database.append([Row(f"old{number}", 0, "x" * 100_000, Listing("over", None))])


def health(server):
    return server.http.get("/healthz").status_code


def test_a_server_starts_on_a_full_disk_and_takes_moves_once_there_is_room(disk, tmp_path):
    server = Server(tmp_path, db=disk / "games.db")
    table = server.seed(OPENING, dice=[1, 2])
    with server:
        table.act(0, "roll")
        server.stop(), fill(disk), server.start(healthy=False)
        assert table.get()["seq"] == 1
        assert refusal(table.post(0, "actions", {"action": "buy", "key": "k"})) == (503, "store_failed")
        assert refusal(server.http.get("/healthz")) == (503, "store_failed")
        (disk / "filler").unlink()
        wait_for(lambda: health(server) == 200)
        assert table.act(0, "buy", key="k") == 2
        fill(disk)
        wait_for(lambda: health(server) == 503)
        server.kill(), server.start(healthy=False)
        assert table.get()["seq"] == 2
    assert "Traceback" not in server.output()


@pytest.mark.parametrize("can_shrink", [True, False])
def test_pruning_mends_a_running_server_whose_games_filled_the_disk(disk, tmp_path, capsys, can_shrink):
    db = disk / "games.db"
    kept = stored_game(db)
    if not can_shrink:
        with closing(open_database(str(db))) as database, closing(database.engine.raw_connection()) as raw:
            raw.driver_connection.executescript("PRAGMA auto_vacuum=NONE; VACUUM")
    with Server(tmp_path, db=db) as server:
        with pytest.raises(StoreError, match="full"):
            add_finished_games(db, 200)
        fill(disk)
        wait_for(lambda: health(server) == 503)
        command(capsys, "prune", "--days", 0, "--db", db)
        assert shutil.disk_usage(disk).free > 6 * MB and (disk / "games.db-reserve").stat().st_size > MB
        wait_for(lambda: health(server) == 200)
        assert server.http.get(f"/api/tables/{kept}").is_success
    assert sql(db, "SELECT id FROM tables") == [(kept,)] and sql(db, "PRAGMA integrity_check") == [("ok",)]


def test_the_commands_work_on_a_full_disk_with_no_reserve(disk, tmp_path, capsys, monkeypatch):
    db = disk / "games.db"
    kept = stored_game(db)
    add_finished_games(db, 30), fill(disk)
    assert kept in command(capsys, "tables", "--db", db)
    assert json.loads(command(capsys, "export", kept, "--db", db))["players"] == ["Sara", "Omid"]
    command(capsys, "backup", tmp_path / "backup.db", "--db", db)
    assert command(capsys, "copy-db", db, tmp_path / "copy.db") == "Tables copied: 31\n"
    monkeypatch.setattr(tempfile, "tempdir", str(disk))
    assert "no room to prune" in command(capsys, "prune", "--days", 0, "--db", db, fails=True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert command(capsys, "prune", "--days", 0, "--db", db) == "Tables deleted: 30\n"
    assert shutil.disk_usage(disk).free > 2.5 * MB and not list(tmp_path.glob("dorehami-*"))
    assert sql(db, "SELECT id FROM tables") == [(kept,)] and sql(db, "PRAGMA integrity_check") == [("ok",)]


def test_an_export_that_does_not_fit_leaves_the_earlier_one(disk, tmp_path, capsys):
    db, file = tmp_path / "games.db", disk / "game.json"
    file.write_text("earlier"), fill(disk)
    assert "No space" in command(capsys, "export", stored_game(db), "--db", db, "-o", file, fails=True)
    assert file.read_text() == "earlier" and sorted(os.listdir(disk)) == ["filler", "game.json"]
