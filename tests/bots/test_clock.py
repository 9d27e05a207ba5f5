"""The chances and the bots see time coming."""

import pytest

from dorehami import bots
from dorehami.bots import clock
from tests.bots.test_bots import ORANGE, answer, at, finish_turn


def timed(game, turn):
    if turn is not None:
        game.expect_time(turn)
    return game


def test_the_rolls_left_count_the_turn_in_which_time_is_called():
    state = timed(at({}, {"out": True, "cash": 0}, {}, {}, turn=2), 3)._state
    assert [clock.rolls_left(state, state.players[seat]) for seat in (2, 3, 0)] == [2, 1, 1]


def test_worth_outweighs_a_set_as_time_nears():
    chances = [
        bots.chances(timed(at({"cash": 3000}, {"owns": ORANGE, "cash": 1000}), turn))[0] for turn in (None, 1)
    ]
    assert chances[0] < 0.5 and chances[1] > 0.95


def test_a_cup_decides_as_time_nears():
    squares = at({}, {}, edition="champions").edition["squares"]
    cup = next(index for index, square in enumerate(squares) if square["kind"] == "cup")
    chances = [
        bots.chances(timed(at({"cups": [cup], "cash": 500}, {}, edition="champions"), turn))[0]
        for turn in (None, 1)
    ]
    assert chances[0] < 0.6 and chances[1] > 0.9


@pytest.mark.parametrize("level", ["medium", "hard"])
class TestNearTime:
    def test_a_bot_is_not_sold_a_set_that_it_has_no_time_to_use(self, level):
        def verdict(turn):
            game = at({"owns": [19]}, {"owns": [16, 18], "cash": 1800}, {}, {})
            return answer(timed(game, turn), "give 19 get $600", level)[0]

        assert verdict(200) == "accept" != verdict(1)

    def test_a_bot_pays_no_interest_that_it_cannot_earn_back(self, level):
        def lifts(turn):
            game = at({"owns": [39], "at": 5}, {}, mortgaged=[39], dice=[2, 3])
            return "unmortgage 39" in finish_turn(timed(game, turn), level)

        assert lifts(200) and not lifts(2)
