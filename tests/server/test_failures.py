"""When the machine, the database or the command line is at fault."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from dorehami.server.storage.opening import open_database
from tests.server.databases import sql
from tests.server.playing import Live, dorehami, one_line, play_on, refusal
from tests.support.server import COMMAND, Server, wait_for
from tests.support.services import free_port
from tests.support.tables import OPENING


def serve(db, *arguments):
    return one_line(dorehami("serve", "--host", "127.0.0.1", "--port", 0, "--db", db, *arguments))


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder cannot be moved here")
def test_the_bare_command_keeps_games_in_the_data_folder_and_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n'), browser.chmod(0o700)
    env = {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser), "DOREHAMI_HOST": "127.0.0.1"}
    env = os.environ | env | {"DOREHAMI_PORT": "0", "DOREHAMI_DB": ""}
    with subprocess.Popen(COMMAND, env=env, stdout=subprocess.DEVNULL) as process:
        try:
            url = wait_for(lambda: opened.exists() and opened.read_text().strip())
            assert httpx.get(f"{url}/healthz", trust_env=False, timeout=60).is_success
        finally:
            process.kill()
    assert (tmp_path / "dorehami" / "dorehami.db").stat().st_mode & 0o777 == 0o600


def test_a_busy_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in serve(tmp_path / "games.db", "--port", taken.getsockname()[1])


@pytest.mark.parametrize("name", [".", "notes.txt", "notes.txt/games.db"])
def test_an_unusable_database_is_one_line(tmp_path, name):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    assert f"cannot use the database {tmp_path / name}" in serve(tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 20


def test_an_absent_postgresql_is_one_line_without_its_password():
    line = serve(f"postgresql://me:sesame@127.0.0.1:{free_port()}/games")
    assert "cannot use the database" in line and "sesame" not in line


@pytest.mark.parametrize(
    "setting", [("--limit", "speed=1"), ("--public-url", "example.org"), ("--trusted-proxy", "anyone")]
)
def test_a_bad_setting_is_one_line(tmp_path, setting):
    assert setting[1].partition("=")[0] in serve(tmp_path / "games.db", *setting)


def test_a_full_disk_refuses_moves_and_play_goes_on_once_it_is_mended(own):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("prlimit is missing")
    table, process = own.seed(OPENING, dice=[1, 2], bots={1: "easy"}), psutil.Process(own.process.pid)
    with Live(table, 0) as player:
        table.act(0, "roll")
        before, roomy = table.get(0)["view"], process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, roomy[1]))
        assert refusal(table.post(0, "actions", {"action": "buy", "key": "k"})) == (503, "store_failed")
        assert player.order("pause")["code"] == "store_failed"
        assert table.get(0)["view"] == player.view == before and not player.table["paused"]
        assert "failed: disk I/O error" in own.output()
        assert refusal(own.http.get("/healthz")) == (503, "store_failed")
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        wait_for(lambda: own.http.get("/healthz").is_success)
        assert table.act(0, "buy", key="k") == 2
    now = play_on(table, 10)
    own.kill(), own.start()
    assert table.get()["view"] == now["view"]


def test_bots_go_on_by_themselves_once_the_database_is_mended(server):
    table = server.seed(OPENING, bots={0: "easy"})
    failing = (
        f"WHEN NEW.table_id = '{table.id}' BEGIN SELECT RAISE(FAIL, 'x') WHERE abs(-9223372036854775808); END"
    )
    sql(server.db, f"CREATE TRIGGER failing BEFORE INSERT ON log {failing}")
    assert table.get()["seq"] == 0
    wait_for(lambda: "dorehami_store_failures_total 0.0" not in server.http.get("/metrics").text)
    assert table.get()["seq"] == 0
    sql(server.db, "DROP TRIGGER failing")
    wait_for(lambda: table.get()["seq"])


DAMAGE = [
    "UPDATE log SET change = 'rubbish' WHERE revision = 1",
    "UPDATE log SET change = CAST(x'ff00fe' AS TEXT) WHERE revision = 0",
    "UPDATE log SET change = replace(change, 'buy', 'decline') WHERE revision = 2",
    "DELETE FROM log WHERE revision = 1",
]


def test_a_damaged_game_stops_no_other(own):
    *damaged, sound = tables = [own.seed(OPENING, dice=[1, 2]) for _ in range(len(DAMAGE) + 1)]
    for table in tables:
        table.act(0, "roll"), table.act(0, "buy")
    own.kill()
    for table, damage in zip(damaged, DAMAGE, strict=True):
        sql(own.db, f"{damage} AND table_id = ?", table.id)
    own.start()
    for table in damaged:
        assert refusal(own.http.get(table.path)) == (503, "damaged") and table.id in own.output()
    with Live(damaged[0]) as watcher:
        assert watcher.first["refusal"]["code"] == "damaged"
    assert sound.act(0, "end") == 3


def test_idle_tables_leave_memory_and_abandoned_lobbies_expire(tmp_path):
    with Server(tmp_path, "--limit", "patience_seconds=0.1", "--limit", "lobby_hours=0.00001") as server:
        game, lobby = server.create(), server.create(lobby=True)
        before = play_on(game, 5)
        wait_for(lambda: "dorehami_tables_open 0.0" in server.http.get("/metrics").text)
        wait_for(lambda: not sql(server.db, "SELECT 1 FROM tables WHERE id = ?", lobby.id))
        assert refusal(server.http.get(lobby.path)) == (404, "no_table")
        assert game.get()["view"] == before["view"]


def test_a_site_is_set_up_by_environment_logs_json_and_stops_cleanly(tmp_path):
    settings = {
        "PUBLIC_URL": "https://Games.example.org/",
        "LOG_FORMAT": "json",
        "LIMIT": "nesting=9 moves=9",
    }
    with Server(
        tmp_path, env=os.environ | {f"DOREHAMI_{name}": text for name, text in settings.items()}
    ) as server:
        table = server.create()
        with Live(table, 0, origin="https://games.example.org") as player:
            assert player.table["link"] == f"https://games.example.org/t/{table.id}"
            assert play_on(table)["view"]["ending"] == "time"
            assert f"dorehami_actions_total {table.get()['seq']}.0" in server.http.get("/metrics").text
            server.stop()
    events = [json.loads(line)["event"] for line in server.output().splitlines()]
    if os.name == "posix":
        assert (events, server.process.returncode) == (
            ["started", "table_made", "table_changed", "stopped"],
            0,
        )
        assert not Path(f"{server.db}-wal").exists()
    assert table.tokens[0] not in server.output()


@pytest.mark.skipif(os.name != "posix", reason="POSIX links are missing")
def test_a_second_server_on_one_file_is_refused_until_the_first_is_gone(own, tmp_path):
    os.symlink(own.db, tmp_path / "soft.db"), os.link(own.db, tmp_path / "hard.db")
    table = own.seed(OPENING)
    for name in "games.db", "soft.db", "hard.db":
        assert f"another server is already using the database {tmp_path / name}" in serve(tmp_path / name)
    assert table.act(0, "roll") == 1
    own.kill(), own.start()
    assert table.get()["seq"] == 1


def test_a_read_only_postgresql_is_one_line(postgres):
    url = postgres.new_database()
    open_database(url).close()
    assert "read-only" in serve(f"{url}?options=-cdefault_transaction_read_only%3Don")
