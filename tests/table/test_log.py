"""What the table adds to the engine's events in its log."""

from dorehami.table.moments import Moments

TRADERS = {"edition": "classic", "players": [{"owns": [1], "cash": 700}, {"owns": [3]}, {"cash": 20}]}


def told(entries):
    return [(event["code"], event.get("why")) for entry in entries for event in entry["events"]]


def test_the_log_begins_with_each_players_cash(host):
    assert host.seed(TRADERS).log()[0]["cash"] == [700, 1500, 20]


def test_a_counter_offer_is_marked_and_a_plain_refusal_is_not(host):
    table = host.seed(TRADERS)
    page = table.open(0)
    table.act(0, "offer 1 give $60 get 3")
    table.act(1, "offer 2 give 3 get $10")
    table.act(1, "offer 0 give 3 get $90")
    table.act(2, "reject 1")
    table.act(1, "reject 0")
    table.act(0, "offer 1 give $70 get 3")
    table.act(1, "reject 0")
    expected = [
        ("turn_began", None),
        ("offered", None),
        ("offered", None),
        ("offered", "counter"),
        ("rejected", None),
        ("rejected", "counter"),
        ("offered", "counter"),
        ("rejected", None),
    ]
    assert told(page.entries()) == told(table.log()) == expected
    table.order(0, "time"), table.play_on()
    moments = Moments(table.replayed()[0].play.game.record())
    assert told(map(moments.at, range(8))) == expected
