"""Backing up, exporting, importing, copying and deleting."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from dorehami import Game
from dorehami.errors import Problem
from dorehami.server.storage import backups, pruning, transfers
from dorehami.server.storage.opening import open_database
from tests.server.playing import Live, dorehami, log_of, one_line, play_on, refusal
from tests.support.server import Server, Table
from tests.support.tables import OPENING


def output(*arguments):
    done = dorehami(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_backup_taken_under_play_holds_every_move_made_before_it(server, tmp_path):
    table, backup = server.create(), tmp_path / "backup.db"
    before = play_on(table, 10)["seq"]
    with ThreadPoolExecutor(1) as pool:
        backing_up = pool.submit(output, "backup", backup, "--db", server.db)
        while not backing_up.done():
            play_on(table, 1)
    backing_up.result()
    kept, whole = (transfers.exported(str(db), table.id).record()["moves"] for db in (backup, server.db))
    assert before <= len(kept) and kept == whole[: len(kept)]
    with pytest.raises(Problem, match="already exists"):
        backups.back_up(server.db, backup)


def test_a_game_is_exported_and_played_on_elsewhere(server, own, tmp_path):
    table, file = server.create("champions"), tmp_path / "game.json"
    before = play_on(table, 20)
    output("export", before["table"]["link"], "--db", server.db, "-o", file)
    told = output("import", file, "--db", own.db, "--bot", "1=easy")
    again = Table(own, re.search(r"/t/(\w+)", told)[1], ["t" * 32, None])
    again.order(None, "claim", code=re.search(r"(\d{8})  Sara", told)[1], token=again.tokens[0])
    assert log_of(again)[:21] == log_of(table)
    assert again.get()["table"]["commitment"] == before["table"]["commitment"]
    again.order(0, "configure", settings={"pace": "instant"})
    end = play_on(again)
    assert own.http.get(f"{again.path}/record").json() == transfers.exported(own.db, again.id).record()
    assert end["winners"]


def test_any_kind_of_record_comes_back_as_it_went_in(server):
    banked = server.create(banker=True)
    banked.act(0, "roll", dice=[1, 2])
    seeded = Game.new("tests/samples/classic.toml", ["<a>", ""], seed=3)
    seeded.apply(seeded.waiting[0], "roll")
    scripted = Game.from_position({"edition": "classic", "players": [{}, {}]}, dice=[4, 6])
    scripted.apply(0, "roll")
    with pytest.raises(Problem, match="once it is over"):
        transfers.imported(server.db, scripted.record(), [])
    scripted.apply(0, "resign")
    for game in transfers.exported(server.db, banked.get()["table"]["code"]), seeded, scripted:
        table = Table(server, transfers.imported(server.db, game.record(), []).table, [])
        assert table.get()["seq"] == game.moves and table.get()["table"]["commitment"] is None
        assert transfers.exported(server.db, table.id).record() == game.record()


def test_what_cannot_be_exported_or_imported_is_one_line(server, tmp_path):
    record = transfers.exported(server.db, server.create().id).record()
    (tmp_path / "altered.json").write_text(json.dumps(record | {"players": ["Sara", "Eve"]}))
    assert "altered" in one_line(dorehami("import", tmp_path / "altered.json", "--db", server.db))
    assert "no table" in one_line(dorehami("export", "nothing", "--db", server.db))
    with pytest.raises(Problem, match="no database"):
        transfers.exported(str(tmp_path / "absent.db"), "nothing")
    with pytest.raises(Problem, match="has not started"):
        transfers.exported(server.db, server.create(lobby=True).id)
    with pytest.raises(Problem, match="Unknown bot"):
        transfers.imported(server.db, record, ["0=os:system"])


def test_old_games_are_deleted_but_unfinished_ones_only_when_asked(own):
    over, playing = own.seed(OPENING | {"players": [{}, {}]}), own.seed(OPENING)
    over.act(0, "resign"), playing.get()
    assert pruning.prune(own.db, 1, unfinished=True, dry_run=False) == 0
    assert pruning.prune(own.db, 0, unfinished=False, dry_run=True) == 1
    assert output("prune", "--days", 0, "--db", own.db) == "Tables deleted: 1\n"
    assert output("tables", "--db", own.db).split()[:2] == [playing.id, "playing"]
    assert pruning.prune(own.db, 0, unfinished=True, dry_run=False) == 1
    assert refusal(playing.post(0, "actions", {"action": "roll"})) == (404, "no_table")
    assert refusal(own.http.get(playing.path)) == (404, "no_table")


def everything(db):
    with closing(open_database(db)) as database:
        return {summary: database.changes(summary.table) for summary in database.summaries()}


def test_a_sqlite_database_moves_to_postgresql_whole(own, postgres, tmp_path):
    table, lobby, url = own.create("champions"), own.create(lobby=True), postgres.new_database()
    before, code = play_on(table, 20), lobby.get()["table"]["code"]
    table.order(0, "say", seat=0, text="سلام")
    own.stop()
    assert output("copy-db", own.db, url) == "Tables copied: 2\n"
    assert backups.copy(url, str(tmp_path / "back.db")) == 2
    assert everything(url) == everything(own.db) == everything(str(tmp_path / "back.db"))
    with pytest.raises(Problem, match="already has games"):
        backups.copy(own.db, url)
    with Server(tmp_path, db=url) as table.server, Live(table) as watcher:
        assert watcher.view == before["view"] and watcher.first["chat"][0]["text"] == "سلام"
        assert table.server.http.get(f"/api/codes/{code}").json() == {"id": lobby.id}
        assert play_on(table, 1)["seq"] == before["seq"] + 1
