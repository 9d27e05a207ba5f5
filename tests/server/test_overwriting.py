"""No command overwrites a database, and a record is written whole and as privately as it needs."""

import json
import os
from contextlib import closing
from pathlib import Path

import pytest

from dorehami.server.storage.opening import open_database
from tests.server.databases import command, sql, stored_game
from tests.server.playing import dorehami

pytestmark = pytest.mark.skipif(os.name != "posix", reason="POSIX links and modes are missing")


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return stored_game("games.db")


@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_no_name_of_a_database_in_use_is_written(table, capsys, ending, link):
    with closing(open_database("games.db")) as database:
        database.keep_upload("upload", "This is in the write-ahead log.")
        file = Path(f"games.db{ending}").absolute()
        before, name = file.read_bytes(), "other" if link else f"../{file.parent.name}/{file.name}"
        if link:
            link(file, name)
        assert "database" in command(capsys, "export", table, "--db", "games.db", "-o", name, fails=True)
        command(capsys, "backup", name, "--db", "games.db", fails=True)
        command(capsys, "copy-db", "games.db", name, fails=True)
        assert ending == "-shm" or file.read_bytes() == before


@pytest.mark.parametrize("name", ["games.db-wal", "games.db-shm", "games.db-journal", "games.db-lock"])
def test_an_absent_side_file_is_not_made(table, capsys, name):
    for arguments in [
        ("export", table, "--db", "games.db", "-o", name),
        ("backup", name, "--db", "games.db"),
        ("copy-db", "games.db", name),
        ("import", "game.json", "--db", name),
    ]:
        assert "part of a SQLite database" in command(capsys, *arguments, fails=True)
    assert os.listdir() == ["games.db"]


def test_a_copy_keeps_the_uploads_of_its_target(table, capsys):
    for db, uploads in ("games.db", "ab"), ("new.db", "bc"):
        with closing(open_database(db)) as database:
            for upload in uploads:
                database.keep_upload(upload, "{}")
    assert "that this command reads" in command(capsys, "copy-db", "new.db", "sqlite:///new.db", fails=True)
    command(capsys, "copy-db", "games.db", "new.db")
    assert sql("new.db", "SELECT id FROM uploads ORDER BY id") == [("a",), ("b",), ("c",)]


def test_an_export_replaces_an_earlier_one_and_is_private_until_the_game_is_over(table, capsys):
    file, over = Path("game.json"), stored_game("games.db", over=True)
    file.touch(0o640), os.symlink(file, "link.json")
    for exported, moves, mode in (over, 1, 0o640), (table, 0, 0o600):
        command(capsys, "export", exported, "--db", "games.db", "-o", "link.json")
        assert (len(json.loads(file.read_text("utf-8"))["moves"]), file.stat().st_mode & 0o777) == (
            moves,
            mode,
        )
    assert sorted(os.listdir()) == ["game.json", "games.db", "link.json"]


def test_an_export_may_go_to_a_pipe(table, tmp_path):
    env = os.environ | {"PYTHONPATH": str(Path(open_database.__code__.co_filename).parents[3])}
    done = dorehami("export", table, "--db", tmp_path / "games.db", "-o", "/dev/stdout", env=env)
    assert json.loads(done.stdout)["players"] == ["Sara", "Omid"]


@pytest.mark.parametrize("empty", ["", " ", "sqlite:///"])
def test_an_empty_name_is_not_the_default_database(table, capsys, empty):
    for arguments in [
        ("serve", "--host", "127.0.0.1", "--port", 0, "--db", empty),
        ("prune", "--days", 0, "--db", empty),
        ("tables", "--db", empty),
        ("export", table, "--db", empty),
        ("seats", table, "--db", empty),
        ("import", "game.json", "--db", empty),
        ("backup", "backup.db", "--db", empty),
        ("copy-db", empty, "new.db"),
        ("copy-db", "games.db", empty),
    ]:
        assert "name is empty" in command(capsys, *arguments, fails=True)
    assert os.listdir() == ["games.db"]
