"""How long bots pause, and skipping ahead."""

import json
from pathlib import Path

import pytest

from dorehami.table import pacing
from tests.table import tempo

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/pacing-cases.json").read_text("utf-8"))
# With dice of 1 and 2, seat 1 lands on square 3.
BOT_TO_ROLL = {"edition": "classic", "players": [{}, {}, {}, {}], "turn": 1}


def seeded(host, bots=(1, 2, 3), **players):
    position = BOT_TO_ROLL | {"players": [players.get(f"seat{seat}", {}) for seat in range(4)]}
    return host.seed(position, dice=[1, 2, 4, 6], bots=dict.fromkeys(bots, "easy"), pace="normal")


def seconds_until(host, done):
    began = host.seconds
    while not done():
        assert host.seconds - began < 60
        host.wait(0.01)
    return pytest.approx(host.seconds - began, abs=0.02)


@pytest.mark.parametrize("case", SAMPLE["cases"], ids=lambda case: case["name"])
def test_a_move_takes_as_long_as_the_page_shows_it(case):
    view = {"players": [{"owns": owns} for owns in SAMPLE["owns"]]}
    assert pacing.seconds_to_show(case["events"], [0], view, SAMPLE) == case["ms"] / 1000


@pytest.mark.parametrize("edition", ["classic", "champions"])
def test_a_person_waits_little_for_three_bots(edition):
    figures = tempo.measure(edition, "stand-in", games=4)
    assert figures["turns"] > 50 and figures["median wait"] <= 7


@pytest.mark.slow
@pytest.mark.parametrize("player", tempo.PLAYERS)
@pytest.mark.parametrize("edition", ["classic", "champions"])
def test_a_turn_against_three_bots_takes_few_taps(edition, player):
    """Taps vary so much from game to game that their mean needs many games."""
    assert tempo.measure(edition, player, tempo.GAMES)["taps"] <= 1.8


@pytest.mark.parametrize(("owner", "seconds"), [(0, 2.2), (2, 1.4)])
def test_rent_to_a_person_gets_time_and_the_next_turn_follows_in_one_revision(host, owner, seconds):
    table = seeded(host, **{f"seat{owner}": {"owns": [3]}})
    page = table.open(0)
    revisions = len(table.changes)
    assert seconds_until(host, lambda: page.state["seq"] > 1) == seconds
    assert [entry["action"] for entry in page.heard[-1]["log"]] == ["end", "roll"]
    assert len(table.changes) == revisions + 1


def test_skipping_plays_on_to_the_person_and_no_further(host):
    table = seeded(host, seat2={"owns": [3]}, seat3={"jail": 1, "at": 10})
    page = table.open(0)
    page.order("skip")
    assert 0 in page.view["waiting"] and host.seconds == 0
    assert page.order("skip") == {}, "a late tap is harmless"
    assert table.replayed()[0].room.skipping == []


def test_one_person_s_skip_leaves_another_the_time_for_what_concerns_them(host):
    for owner, seconds in (3, 2.2), (0, 1.1), (2, 0.7):
        table = seeded(host, bots=(1, 2), **{f"seat{owner}": {"owns": [3]}})
        sara, _ = table.open(0), table.open(3)
        sara.order("skip")
        assert seconds_until(host, lambda page=sara: page.state["seq"] > 1) == seconds


def test_bots_skip_ahead_once_everyone_who_is_here_has_asked(host):
    table = seeded(host, bots=(1, 2), seat3={"owns": [3]})
    sara, dara = table.open(0), table.open(3)
    sara.order("skip"), dara.order("skip")
    assert sara.view["waiting"] == [3] and host.seconds == 0


def test_a_skip_waits_for_a_pause_to_end_and_needs_a_seat(host):
    table = seeded(host)
    page = table.open(0)
    assert table.refused(None, "skip") == "no_token"
    page.order("pause"), page.order("skip"), host.wait(100)
    assert page.state["seq"] == 1
    table.restart()
    page = table.open(0)
    page.order("resume")
    assert page.state["seq"] > 4


def test_the_last_person_out_can_play_again_at_once_or_get_the_result(host):
    table = host.create("champions", tempo.SEATS, pace="normal")
    page = table.open(0)
    assert page.order("rematch")["code"] == "not_over"
    while "seq" not in page.order("act", seat=0, action="resign"):
        table.play_on(1)
    again = host.tables[page.order("rematch")["table"]]
    assert again.seats() == table.seats() and not page.view["winners"]
    began = host.seconds
    page.order("skip")
    assert page.view["winners"] and host.seconds == began


def test_someone_who_is_out_cannot_hurry_a_game_that_a_person_is_still_in(host):
    table = host.seed(BOT_TO_ROLL | {"turn": 0}, bots={1: "easy", 2: "easy"}, pace="normal")
    table.act(0, "resign")
    assert table.refused(0, "skip") == "out" and table.refused(0, "rematch") == "not_over"
