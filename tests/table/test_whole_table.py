"""A table needs nothing but a host that hands it the time."""

import subprocess
import sys

import pytest

from dorehami.game import records
from dorehami.game.verify import verify
from tests.support.tables import OPENING, plainest

IMPORT_ALL = """
import pkgutil, sys
before = set(sys.modules)
import dorehami.table
for module in pkgutil.walk_packages(dorehami.table.__path__, "dorehami.table."):
    # A static site's circles are downloaded apart, with the library that rates players.
    if module.name != "dorehami.browser.circles":
        __import__(module.name)
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""
STANDARD_BUT_NOT_FOR_A_TABLE = {"asyncio", "concurrent", "selectors", "socket", "sqlite3", "subprocess"}


def test_the_workers_host_imports_only_the_standard_library():
    program = IMPORT_ALL.replace("dorehami.table", "dorehami.browser")
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert loaded - sys.stdlib_module_names == {"dorehami"}


def test_the_table_imports_only_the_standard_library_and_none_of_its_io():
    loaded = set(subprocess.check_output([sys.executable, "-c", IMPORT_ALL], text=True).split())
    assert loaded - (sys.stdlib_module_names - STANDARD_BUT_NOT_FOR_A_TABLE) == {"dorehami"}


@pytest.mark.parametrize("edition", ["classic", "champions"])
def test_a_whole_table_from_lobby_to_rematch_with_clocks_and_a_stand_in(host, monkeypatch, edition):
    for forbidden in "time.sleep", "time.monotonic", "threading.Thread.start", "asyncio.new_event_loop":
        monkeypatch.setattr(forbidden, None)
    table = host.create(edition, 1, lobby=True, pace="normal")
    table.join("Omid")
    sara, omid = table.open(0), table.open(1)
    sara.order("add_bot", bot="medium")
    sara.order("configure", settings={"decision_seconds": 30, "minutes": 3})
    sara.order("salt", seat=0, salt="ab" * 8), sara.order("start")
    omid.close()
    while not sara.view["winners"]:
        host.wait(2)
        if 0 in sara.view["waiting"]:
            assert "seq" in sara.order("act", seat=0, action=plainest(sara.view["legal"]))
    movers = {(entry["seat"], entry["by"]) for entry in sara.entries()}
    assert movers == {(0, "player"), (1, "stand_in"), (2, "bot"), (None, "table")}
    assert sara.view["ending"] == "time" and 180 <= sara.table["clocks"]["played"] < 220
    assert sara.entries() == table.log() and sara.view == table.get(0)["view"]
    assert verify(table.replayed()[0].play.game.record()).commitment == sara.table["commitment"]
    again = host.tables[sara.order("rematch")["table"]]
    again.order(0, "start")
    assert again.open(1).state["seats"] == [1] and again.seats("stand_in") == [False] * 3
    monkeypatch.undo()


def test_a_stored_table_keeps_the_rules_version_that_it_began_with(host, monkeypatch):
    old = host.create()
    before = old.play_on(10)
    monkeypatch.setattr(records, "RULES", records.RULES + 1)
    old.restart()
    assert old.get()["table"]["last_hash"] == before["table"]["last_hash"]
    assert old.play_on(10)["seq"] == 20
    versions = [table.replayed()[0].play.game.record()["rules"] for table in (old, host.create())]
    assert versions == [records.RULES - 1, records.RULES]


def test_nothing_is_told_or_believed_that_was_not_stored(host):
    table = host.seed(OPENING, dice=[1, 2], decision_seconds=30)
    sara = table.open(0)
    host.wait(9)
    before, host.store_fails = (table.get(0)["view"], len(sara.heard)), True
    assert sara.order("act", key="k", seat=0, action="roll")["code"] == "store_failed"
    assert (table.get(0)["view"], len(sara.heard)) == before
    assert table.get()["table"]["clocks"]["decision_left"] == 30
    host.store_fails = False
    assert sara.order("act", key="k", seat=0, action="roll") == {"seq": 1}
    assert sara.heard[-1]["done"] == {"type": "done", "key": "k", "answer": {"seq": 1}}


def test_a_bot_that_fails_is_reported_and_its_plainest_move_is_played(host, monkeypatch):
    monkeypatch.setattr("dorehami.bots.create", lambda *_: 1 / 0)
    table, reported = host.seed(OPENING, dice=[4, 6], bots={0: "easy"}), []
    perform = table.perform
    table.perform = lambda request: (
        reported.append(request.error) if hasattr(request, "error") else perform(request)
    )
    host.wait(0)
    assert [entry["action"] for entry in table.log()[1:]] == ["roll", "end"]
    assert [type(error) for error in reported] == [ZeroDivisionError] * 2
