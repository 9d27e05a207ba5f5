"""`dorehami seats`, beside a running server on each database."""

import re
import secrets

import pytest

from dorehami.server.storage.database import Database
from tests.server.databases import command
from tests.server.playing import Live, refused
from tests.support.server import Server, wait_for
from tests.support.tables import OPENING

PAIR = OPENING | {"players": [{}, {}]}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def node(request, tmp_path_factory):
    db = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    with Server(tmp_path_factory.mktemp("seats"), db=db) as server:
        yield server
    assert "Traceback" not in server.output(), server.output()


def codes(capsys, table, *arguments):
    told = command(capsys, "seats", table.link, "--db", table.server.db, *arguments)
    assert f"/t/{table.id}" in told
    return {name: code for code, name in re.findall(r"  (\d{8})  (.+)", told)}


def claim(table, seat, code):
    """Gives the refusal's code, or takes the seat."""
    token = secrets.token_hex(16)
    if not (refusal := refused(table, None, "claim", code=code, token=token)):
        table.tokens[seat] = token
    return refusal


def test_every_lost_seat_is_taken_back_once(node, capsys):
    table = node.seed(OPENING, dice=[1, 2], bots={2: "easy"})
    table.get()
    given = codes(capsys, table)
    assert list(given) == ["Sara", "Omid"]
    assert claim(table, 0, given["Sara"]) is None and claim(table, 1, given["Omid"]) is None
    assert claim(table, 0, given["Sara"]) == "bad_code"
    assert table.act(0, "roll") == 1


def test_a_bots_seat_is_given_when_it_is_named(node, capsys):
    table = node.seed(PAIR, bots={1: "easy"})
    (code,) = codes(capsys, table, "--seat", 1).values()
    assert claim(table, 1, code) is None and table.get()["table"]["seats"][1]["bot"] is None
    assert "no seat 2" in command(capsys, "seats", table.id, "--seat", 2, "--db", node.db, fails=True)
    assert "no table" in command(capsys, "seats", "nothing", "--db", node.db, fails=True)


def test_a_player_who_is_there_plays_on_and_keeps_the_seat(node, capsys):
    table = node.seed(PAIR, dice=[1, 2])
    with Live(table, 0) as sara:
        assert claim(table, 0, codes(capsys, table)["Sara"]) == "bad_code"
        given = codes(capsys, table)
        assert sara.order("act", seat=0, action="roll") == {"seq": 1}
        assert claim(table, 0, given["Sara"]) == "bad_code" and claim(table, 1, given["Omid"]) is None


def test_a_code_is_void_once_its_owner_has_looked_in_and_left(node, capsys):
    table = node.seed(PAIR)
    table.get()
    given = codes(capsys, table)
    with Live(table, 0):
        pass
    wait_for(lambda: not table.get()["table"]["seats"][0]["online"])
    assert claim(table, 0, given["Sara"]) == "bad_code"


def test_a_move_that_comes_first_is_kept(node, capsys, monkeypatch):
    def append_after_a_move(database, rows):
        monkeypatch.undo()
        table.act(0, "roll")
        database.append(rows)

    table = node.seed(PAIR, dice=[1, 2])
    monkeypatch.setattr(Database, "append", append_after_a_move)
    assert claim(table, 1, codes(capsys, table)["Omid"]) is None
    assert table.act(0, "buy") == 2


def test_a_code_is_void_once_its_owners_script_has_called(impatient, capsys):
    table = impatient.seed(PAIR)
    table.get()
    given = codes(capsys, table)
    wait_for(lambda: table.get()["table"]["seats"][1]["code_given"])
    table.get(0)
    wait_for(lambda: not table.get()["table"]["seats"][0]["online"])
    assert claim(table, 0, given["Sara"]) == "bad_code" and claim(table, 1, given["Omid"]) is None
