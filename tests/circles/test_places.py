from dorehami.circles.places import places, ranks
from tests.table.host import Host


def ended(table):
    table.restart()
    return places(table.table.finished_game())


def end_on_time(table):
    table.order(0, "time")
    table.play_on()


def test_equals_share_a_place_and_use_up_the_next():
    assert ranks([5, 9, 5, 1]) == [2, 1, 2, 4]


def test_the_later_out_comes_before_the_earlier():
    table = Host().create(seats=4)
    for seat in (2, 0, 3):
        table.act(seat, "resign")
    assert ended(table) == [3, 1, 4, 2]


def test_those_still_in_go_by_worth_and_may_tie():
    players = [{"cash": 900}, {"cash": 300}, {"cash": 5000}, {"cash": 300}, {"cash": 900}]
    table = Host().seed({"edition": "classic", "players": players}, dice=[4, 6])
    table.act(2, "resign")
    end_on_time(table)
    assert ended(table) == [1, 3, 5, 3, 1]


def test_cups_come_before_worth():
    squares = Host().edition("champions")["squares"]
    cups = [index for index, square in enumerate(squares) if square["kind"] == "cup"]
    players = [{"cash": 9000}, {"cash": 10, "cups": cups[:1]}, {"cash": 20, "cups": cups[1:2]}]
    table = Host().seed({"edition": "champions", "players": players})
    end_on_time(table)
    assert ended(table) == [3, 2, 1]
