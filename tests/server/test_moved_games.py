"""A game that began on a device goes on at the server."""

import json

import pytest

from dorehami import Game
from tests.support.server import Table
from tests.support.tables import plainest


def moved(game=None, **changes):
    if game is None:
        game = Game.new("classic", ["Sara", "Omid", "Nika"], seed=3)
        for _ in range(40):
            seat = game.waiting[0]
            game.apply(seat, plainest(list(map(str, game.legal_actions(seat)))))
    seats = [{"bot": None, "mark": 5}, {"bot": "hard", "mark": 0}, {"bot": None, "mark": 2}]
    settings = {"pace": "slow", "minutes": 45, "banker": True, "edition": "tehran"}
    return {"record": game.record(), "seats": seats, "settings": settings, "played": 600, **changes}


def test_it_goes_on_with_its_seats_clock_and_log_and_promises_nothing_of_its_dice(server):
    body = moved()
    response = server.http.post("/api/moved-games", json=body)
    assert response.status_code == 201
    table = Table(server, response.json()["id"], response.json()["tokens"])
    info = table.get()["table"]
    assert [token is None for token in table.tokens] == [False, True, False]
    assert [(seat["bot"], seat["mark"]) for seat in info["seats"]] == [(None, 5), ("hard", 0), (None, 2)]
    assert (info["commitment"], info["clocks"]["played"], info["host"]) == (None, 600, 0)
    assert [info["settings"][key] for key in body["settings"]] == ["slow", 45, False, "classic"]
    assert table.log()[40]["action"] == body["record"]["moves"][-1]["action"]
    assert {entry["by"] for entry in table.log() if entry["seat"] == 1} == {"bot"}
    assert server.http.get(f"{table.path}/record").status_code == 403
    assert table.order(0, "move_seat", seat=1)["code"]


def test_a_sealed_secret_in_the_record_is_no_promise_either(server):
    earlier = server.create(seats=3)
    for seat in 1, 2:
        earlier.act(seat, "resign")
    record = server.http.get(f"{earlier.path}/record").json()
    response = server.http.post("/api/moved-games", json=moved(record=record))
    assert response.json()["table"]["commitment"] is None


def altered(change):
    body = moved()
    change(body["record"])
    return body


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (altered(lambda record: record["moves"][3].update(action="buy 9")), "bad_record"),
        (altered(lambda record: record.update(first_hash="0")), "bad_record"),
        (altered(lambda record: record.update(players="Sara")), "bad_record"),
        (altered(lambda record: record["edition"].update(squares=[])), "bad_edition"),
        (moved(seats=[{"bot": None, "mark": 0}]), "bad_request"),
        (moved(seats=[{"bot": None, "mark": 0}] * 3), "bad_request"),
        (moved(seats=[{"bot": "easy", "mark": mark} for mark in range(3)]), "bad_request"),
        (moved(seats=[{"bot": "os:system", "mark": mark} for mark in range(3)]), "unknown_bot"),
        (altered(lambda record: record.update(more="x" * 2**20)), "too_large"),
        (altered(lambda record: record.update(more=json.loads("[" * 40 + "]" * 40))), "too_large"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(server, body, code):
    assert server.http.post("/api/moved-games", json=body).json()["code"] == code
