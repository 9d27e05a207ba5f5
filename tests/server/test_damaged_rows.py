"""A damaged row spoils nothing but itself."""

import time
from contextlib import closing

import pytest

from dorehami.server.storage.opening import open_database
from tests.server.databases import command, sql, stored_game
from tests.server.playing import refusal
from tests.support.server import wait_for
from tests.support.tables import OPENING

DATES = ["'yesterday'", "x'ff00'", "1e300", "-1e300", "9e999"]
DAMAGE = [
    *(f"UPDATE log SET saved = {date} WHERE table_id = ?" for date in DATES),
    "UPDATE log SET change = x'ff00' WHERE table_id = ?",
    "UPDATE log SET change = '[]' WHERE table_id = ?",
    "UPDATE log SET revision = 'first' WHERE table_id = ?",
    "UPDATE tables SET phase = x'ff', code = x'fe' WHERE id = ?",
    "UPDATE tables SET id = x'ff' WHERE id = ?",
    "DELETE FROM log WHERE table_id = ?",
    "DELETE FROM tables WHERE id = ?",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_each_command_works_or_says_why_not(tmp_path, capsys, damage):
    db = tmp_path / "games.db"
    damaged, sound = stored_game(db, over=True), stored_game(db, over=True)
    sql(db, damage, damaged)
    assert sound in command(capsys, "tables", "--db", db)
    command(
        capsys,
        "export",
        damaged,
        "--db",
        db,
        fails="SET change" in damage or "revision" in damage or "FROM log" in damage,
    )
    command(capsys, "copy-db", db, tmp_path / "copy.db", fails="SET id" in damage or "FROM tables" in damage)
    command(capsys, "prune", "--days", 0, "--db", db)
    assert sound not in command(capsys, "tables", "--db", db)


@pytest.mark.parametrize("date", DATES)
def test_a_damaged_date_keeps_its_table_and_lets_the_others_expire(tmp_path, capsys, postgres, date):
    db, url = tmp_path / "games.db", postgres.new_database()
    damaged, _ = stored_game(db), stored_game(db)
    sql(db, "UPDATE tables SET phase = 'lobby'")
    sql(db, f"UPDATE log SET saved = {date} WHERE table_id = ?", damaged)
    sql(db, f"INSERT INTO uploads VALUES ('damaged', {date}, '')")
    with closing(open_database(str(db))) as database:
        assert database.delete(["lobby"], time.time()) == 1
        database.delete_uploads(time.time())
    assert command(capsys, "tables", "--db", db) == f"{damaged}  lobby    damaged date\n"
    command(capsys, "copy-db", db, url)
    assert command(capsys, "export", damaged, "--db", url) == command(capsys, "export", damaged, "--db", db)


def test_a_damaged_page_is_one_line(tmp_path, capsys):
    db = tmp_path / "games.db"
    table = stored_game(db, over=True)
    ((page,),) = sql(db, "SELECT rootpage FROM sqlite_master WHERE name = 'log'")
    with db.open("r+b") as file:
        file.seek((page - 1) * 4096), file.write(b"\xff" * 4096)
    for arguments in ("tables",), ("export", table), ("seats", table), ("prune", "--days", 0):
        assert "malformed" in command(capsys, *arguments, "--db", db, fails=True)
    assert "malformed" in command(capsys, "copy-db", db, tmp_path / "copy.db", fails=True)


def test_a_damaged_upload_is_mended_by_uploading_it_again(server):
    file = server.http.get("/api/editions/tehran?as=toml").content
    upload = server.http.post("/api/editions?name=a.toml", content=file).json()
    for damage in "'rubbish'", "'[]'", "x'ff00'", "replace(edition, 'Tehran', 'Shiraz')":
        sql(server.db, f"UPDATE uploads SET edition = {damage} WHERE id = ?", upload["id"])
        assert refusal(server.http.get(f"/api/editions/{upload['id']}")) == (422, "unknown_edition")
        server.http.post("/api/editions?name=a.toml", content=file)
        assert server.http.get(f"/api/editions/{upload['id']}").json() == upload["edition"]
    server.create(upload["id"])


def test_a_damaged_review_is_made_again(server):
    def review():
        return server.http.get(f"{table.path}/review").raise_for_status().json()["review"]

    table = server.seed(OPENING | {"players": [{}, {}]})
    table.act(0, "resign")
    first = wait_for(review)
    for damage in "x'ff00'", "'{\"a\": 1}'":
        sql(server.db, f"UPDATE reviews SET review = {damage} WHERE table_id = ?", table.id)
        assert review() is None and wait_for(review) == first


def test_a_damaged_table_is_logged_once(server):
    table = server.seed(OPENING)
    sql(server.db, "UPDATE log SET change = 'rubbish' WHERE table_id = ?", table.id)
    for route in "", "", "/log", "/qr.svg":
        assert refusal(server.http.get(table.path + route)) == (503, "damaged")
    assert server.output().count(table.id) == 1
