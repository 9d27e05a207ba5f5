"""The plain bank. Sara is the host, and each test's seats have the ids 0, 1 and 2."""

import asyncio
import json
from random import Random

import pytest

from dorehami.browser.worker import Worker
from dorehami.server.validation import validator
from dorehami.table.commands.bank import COMMANDS
from dorehami.table.protocol.commands import Command
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.table import Table
from tests.table.host import PATIENCE, Host

SARA, OMID, NIKA, BANK = 0, 1, 2, None
EVERY_COMMAND = set(validator(Command).json_schema()["discriminator"]["mapping"])


def balances(bank):
    return bank.get()["table"]["bank"]["balances"]


def pay(bank, sender, payer, payee, amount, **fields):
    """Gives the refusal's code, or None."""
    fields = {"seq": bank.get()["seq"], **fields}
    return bank.refused(sender, "pay", payer=payer, payee=payee, amount=amount, **fields)


@pytest.fixture
def bank():
    return Host().bank(3)


def test_payments_and_salaries_are_told_logged_and_kept(bank):
    page = bank.open(NIKA)
    assert pay(bank, OMID, OMID, NIKA, 300) is None
    bank.order(NIKA, "salary", payee=NIKA, seq=1)
    assert pay(bank, SARA, BANK, SARA, 10**10) is None
    assert pay(bank, SARA, OMID, BANK, 1200) is None
    assert page.state["table"]["bank"]["balances"] == [10**10 + 1500, 0, 2000]
    bank.restart()
    assert balances(bank) == [10**10 + 1500, 0, 2000]
    log = bank.log()
    assert [(entry["seq"], entry["action"], entry["seat"], entry["by"]) for entry in log] == [
        (1, "pay", OMID, "player"),
        (2, "salary", NIKA, "player"),
        (3, "pay", SARA, "player"),
        (4, "pay", SARA, "host"),
    ]
    assert log[0]["events"] == [{"code": "paid", "seat": OMID, "to": NIKA, "amount": 300}]
    first = bank.open().state
    assert (first["log"], first["views"], first["table"]["phase"]) == (log, [], "playing")
    assert "edition" not in first and first["table"]["commitment"] is None


@pytest.mark.parametrize(
    ("sender", "payer", "payee", "refusal"),
    [
        (OMID, OMID, BANK, None),
        (OMID, BANK, OMID, None),
        (SARA, OMID, NIKA, None),
        (SARA, BANK, OMID, None),
        (OMID, NIKA, OMID, "not_your_seat"),
        (OMID, NIKA, BANK, "not_your_seat"),
        (OMID, BANK, NIKA, "not_your_seat"),
        (None, BANK, OMID, "no_token"),
        (SARA, OMID, OMID, "bad_request"),
        (SARA, BANK, BANK, "bad_request"),
        (SARA, SARA, 3, "no_such_seat"),
    ],
)
def test_only_the_host_moves_the_money_of_others(bank, sender, payer, payee, refusal):
    assert pay(bank, sender, payer, payee, 10) == refusal
    assert (balances(bank) == [1500] * 3) == bool(refusal)


def test_nobody_pays_more_than_they_have_even_to_undo(bank):
    assert pay(bank, OMID, OMID, NIKA, 1501) == "cannot_cover"
    assert pay(bank, OMID, OMID, NIKA, 1500) is None
    assert pay(bank, NIKA, NIKA, BANK, 2000) is None
    assert bank.refused(SARA, "undo", seq=1) == "cannot_cover"
    assert balances(bank) == [1500, 0, 1000]


def test_a_payment_is_made_once_however_it_is_repeated(bank):
    assert pay(bank, OMID, OMID, NIKA, 100, seq=0, key="a") is None
    bank.restart()
    assert pay(bank, OMID, OMID, NIKA, 100, seq=0, key="a") is None
    assert pay(bank, OMID, OMID, NIKA, 100, seq=0) == "already_paid"
    assert pay(bank, SARA, OMID, NIKA, 100, seq=0) == "already_paid"
    assert pay(bank, SARA, SARA, NIKA, 100, seq=0) is None, "another payment need not have seen the first"
    for _ in range(300):
        bank.order(SARA, "salary", payee=SARA, seq=bank.get()["seq"])
    assert pay(bank, OMID, OMID, NIKA, 100, seq=0, key="a") == "already_paid", "its key is long forgotten"
    assert pay(bank, OMID, OMID, NIKA, 100) is None
    assert balances(bank)[1:] == [1300, 1800]


def test_a_payment_that_cannot_be_stored_is_not_made(bank):
    bank.host.store_fails = True
    assert pay(bank, OMID, OMID, BANK, 100, key="a") == "store_failed"
    bank.host.store_fails = False
    assert balances(bank) == [1500] * 3
    assert pay(bank, OMID, OMID, BANK, 100, key="a") is None
    assert balances(bank) == [1500, 1400, 1500]


def test_a_payer_takes_back_only_the_last_payment_and_a_payee_any(bank):
    for amount in 1, 10, 100:
        pay(bank, OMID, OMID, NIKA, amount)
    assert bank.refused(OMID, "undo", seq=2) == "not_your_seat"
    bank.order(OMID, "undo", seq=3)
    bank.order(NIKA, "undo", seq=1)
    assert balances(bank) == [1500, 1490, 1510]
    assert [bank.refused(SARA, "undo", seq=seq) for seq in (0, 1, 4, 9)] == ["cannot_undo"] * 4
    bank.order(SARA, "undo", seq=2)
    bank.restart()
    assert balances(bank) == [1500] * 3
    undone = [(entry["undoes"], entry["by"]) for entry in bank.log()[3:]]
    assert undone == [(3, "player"), (1, "player"), (2, "host")]


def test_a_late_arrival_gets_the_starting_cash_and_only_the_unnamed_are_removed(bank):
    pay(bank, SARA, NIKA, BANK, 500)
    bank.join("Dara")
    assert bank.get()["table"]["bank"]["removable"] == [OMID, 3]
    assert [bank.refused(SARA, "remove", who=who) for who in (SARA, NIKA)] == ["has_payments"] * 2
    bank.order(SARA, "remove", who=OMID)
    assert pay(bank, 3, 3, OMID, 1) == "no_such_seat"
    assert pay(bank, 3, 3, NIKA, 1) is None
    assert (bank.seats(), balances(bank)) == (["Sara", "Nika", "Dara"], [1500, 1001, 1499])


def test_another_player_is_host_only_while_the_host_is_away(bank):
    bank.open(OMID)
    bank.host.wait(PATIENCE + 1)
    assert pay(bank, OMID, NIKA, BANK, 5) is None
    bank.open(SARA)
    assert pay(bank, OMID, NIKA, BANK, 6) == "not_your_seat"


def test_another_host_catches_up(bank):
    other = Table(bank.id, bank.replayed()[0], bank.host.settings, bank.host.now)
    viewer, stored = other.connect(bank.caller(), bank.host.now), len(bank.changes)
    pay(bank, OMID, OMID, SARA, 5)
    other.catch_up([json.loads(change) for change in bank.changes[stored:]], bank.host.now)
    told = viewer.take_messages()[-1]
    assert (told["first"], told["log"]) == (False, bank.log())
    assert told["table"]["bank"]["balances"] == [1505, 1495, 1500]


def test_the_log_adds_up_to_the_balances_and_none_is_negative(bank):
    random, parties = Random(1), [SARA, OMID, NIKA, BANK]
    for _ in range(300):
        if random.random() < 0.3:
            bank.send(random.randrange(3), "undo", seq=random.randint(0, bank.get()["seq"]))
        else:
            pay(bank, random.randrange(3), *random.sample(parties, 2), random.randint(1, 1500))
        assert min(balances(bank)) >= 0
    log, cash = bank.log(), dict.fromkeys(parties, 1500)
    undone = {entry["undoes"] for entry in log if "undoes" in entry}
    for entry in log:
        if "undoes" not in entry and entry["seq"] not in undone:
            cash[entry["events"][0]["seat"]] -= entry["events"][0]["amount"]
            cash[entry["events"][0]["to"]] += entry["events"][0]["amount"]
    assert undone and balances(bank) == [cash[SARA], cash[OMID], cash[NIKA]]


def test_a_bank_and_a_game_refuse_each_others_commands(bank):
    assert {bank.refused(SARA, kind) for kind in EVERY_COMMAND - COMMANDS} == {"no_board"}
    with pytest.raises(Refuse, match="plain bank"):
        bank.table.finished_game()
    game = Host().create()
    assert pay(game, SARA, SARA, BANK, 1) == game.refused(SARA, "salary", payee=0, seq=0) == "not_a_bank"


def test_a_bank_may_have_no_salary_and_has_a_limit_of_payments():
    bank = Host(most_moves=1).bank(2, salary=0)
    assert bank.refused(SARA, "salary", payee=SARA, seq=0) == "bad_request"
    assert [pay(bank, SARA, SARA, OMID, amount) for amount in (1, 2)] == [None, "too_large"]


@pytest.mark.parametrize("method", ["record", "review", "odds", "moved_game"])
def test_the_worker_refuses_what_needs_a_game(bank, method):
    async def store(asked, _):
        return json.dumps({"ok": True, "value": {"take": 1, "changes": bank.changes}[asked]})

    answer = asyncio.run(Worker(store, None, "").call(method, json.dumps([bank.id])))
    assert json.loads(answer)["code"] == "no_board"
