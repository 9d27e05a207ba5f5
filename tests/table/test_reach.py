"""What a table tells a seat about its next roll."""

from itertools import chain, product, repeat

import pytest

from dorehami import Game
from dorehami.game import hosting
from tests.editions.boards import SAMPLES


def position(me, rival=None, edition="classic", **facts):
    return {"edition": edition, "players": [{"name": "A", **me}, {"name": "B", **(rival or {})}], **facts}


def reach(position, seat=0):
    landings = hosting.own_view(Game.from_position(position), seat)["reach"]
    return {landing["square"]: landing for landing in landings}


def cash(position):
    return {square: landing["cash"] for square, landing in reach(position).items() if landing["cash"]}


def test_a_tax_with_a_choice_costs_its_lower_option():
    board = str(SAMPLES / "monopoly-every-card.toml")
    assert cash(position({"at": 9, "cash": 900}, edition=board)) == {12: -90, 20: 75}
    assert cash(position({"at": 9, "cash": 9000}, edition=board))[12] == -200


def test_two_dice_reach_eleven_squares_with_their_chances():
    found = reach(position({"at": 35}))
    assert list(found) == [37, 38, 39, 0, 1, 2, 3, 4, 5, 6, 7]
    assert [round(36 * landing["chance"]) for landing in found.values()] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize("seat", [1, None])
def test_only_the_seat_that_may_roll_has_a_reach(seat):
    assert reach(position({}), seat) == {}


def test_a_square_costs_what_the_rules_would_charge_even_beyond_the_cash_in_hand():
    rival = {"owns": [5, 6, 8, 9, 12, 15, 11]}
    built = position({"cash": 60, "owns": [3]}, rival, buildings={6: 1, 8: 1, 9: 2}, mortgaged=[11])
    assert cash(built) == {4: -200, 5: -50, 6: -30, 8: -30, 9: -100, 12: -28}


def test_house_rules_count_and_the_salary_for_passing_does_not():
    assert cash(position({"at": 35}, options={"double_salary": True})) == {38: -100, 0: 400, 4: -200}
    assert cash(position({"at": 11}, options={"parking_pot": True}, pot=350)) == {20: 350}
    jailed = {"at": 10, "jail": 1, "owns": [19]}
    assert cash(position({"at": 11}, jailed, options={"no_rent_in_jail": True})) == {}


def test_the_order_of_the_decks_does_not_show():
    cards = [card.id for card in Game.from_position(position({})).edition.decks["chance"]]
    found = [reach(position({}, decks={"chance": [card]})) for card in cards]
    assert all(each == found[0] for each in found)
    assert found[0][7] == {"square": 7, "steps": 7, "chance": 0.1667, "cash": 0}


def test_from_jail_only_doubles_lead_anywhere_until_the_last_try():
    assert list(reach(position({"at": 10, "jail": 1}))) == [12, 14, 16, 18, 20, 22]
    last = position({"at": 10, "jail": 3})
    assert (list(reach(last)), cash(last)) == (list(range(12, 23)), {})


def test_jail_and_the_bench_are_marked():
    for start, square in [(position({"at": 25}), 30), (position({"at": 17}, edition="champions"), 20)]:
        assert [index for index, landing in reach(start).items() if landing.get("held")] == [square]


def test_a_closed_cup_charges_half_its_prize():
    closed = position({}, {"owns": [2, 3, 4]}, "champions")
    assert cash(closed) == {1: -125, 2: -165, 3: -165, 4: -165}


def test_with_the_speed_die_the_chances_are_those_of_every_throw_played_out():
    start = position({"at": 11, "lapped": True}, options={"speed_die": True})
    stops = []
    for throw in product(range(1, 7), repeat=3):
        events = Game.from_position(start, dice=chain(throw, repeat(1))).apply(0, "roll")
        stops += [event["square"] for event in events if event["code"] == "moved"][:1]
    counted = {square: round(216 * landing["chance"]) for square, landing in reach(start).items()}
    assert counted == {square: stops.count(square) for square in stops}
