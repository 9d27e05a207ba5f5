"""A plain bank over HTTP, and under the commands that look after a database."""

import pytest

from dorehami.cli.main import run
from dorehami.errors import Problem
from dorehami.server.storage.transfers import exported


def test_a_bank_is_found_and_logged_and_refuses_what_needs_a_game(server):
    bank = server.bank()
    bank.order(0, "pay", payer=None, payee=1, amount=10**10, seq=0)
    now = bank.get(1)
    assert (now["seq"], now["view"], now["table"]["bank"]["balances"]) == (1, None, [1500, 10**10 + 1500])
    assert server.http.get(f"/api/codes/{now['table']['code']}").json() == {"id": bank.id}
    assert [entry["action"] for entry in server.http.get(f"{bank.path}/log").json()["log"]] == ["pay"]
    seats = [{"name": "a"}, {"name": "b"}]
    refused = [
        *(server.http.get(f"{bank.path}/{route}") for route in ("record", "review", "odds", "moments/0")),
        bank.post(0, "actions", {"action": "roll"}),
        server.http.post(
            "/api/tables",
            json={"edition": "classic", "seats": seats, "play_on": {"table": bank.id, "move": 0}},
        ),
    ]
    assert {(response.status_code, response.json()["code"]) for response in refused} == {(409, "no_board")}


@pytest.mark.parametrize("amount", [0, -1, 10**10 + 1, 1.5, "5"])
def test_an_amount_is_a_whole_number_within_the_limit(server, amount):
    command = {"type": "pay", "payer": None, "payee": 0, "amount": amount, "seq": 0}
    assert "amount" in server.bank().post(0, "commands", {"command": command}).json()["message"]


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"seats": []}, "bad_request"),
        ({"seats": [], "bank": {"cash": -1, "salary": 0}}, "bad_request"),
        ({"seats": [{"bot": "easy"}], "bank": {"cash": 1, "salary": 0}}, "bad_setup"),
        ({"seats": [], "bank": {"cash": 1, "salary": 0}, "edition": "classic"}, "bad_setup"),
    ],
)
def test_a_table_is_either_a_game_or_a_bank(server, wanted, code):
    assert server.http.post("/api/tables", json=wanted).json()["code"] == code


def test_a_bank_is_listed_backed_up_and_pruned_as_an_unfinished_game(own, tmp_path, capsys):
    bank, copy = own.bank(), str(tmp_path / "copy.db")
    bank.order(0, "salary", payee=0, seq=0)

    def printed(*arguments):
        assert run([*arguments, "--db", copy]) == 0
        return capsys.readouterr().out

    assert run(["backup", copy, "--db", own.db]) == 0
    assert "Omid" in printed("seats", bank.id)
    with pytest.raises(Problem, match="is a plain bank"):
        exported(copy, bank.id)
    printed("prune", "--days", "0")
    assert f"{bank.id}  playing" in printed("tables")
    printed("prune", "--days", "0", "--unfinished")
    assert bank.id not in printed("tables")
