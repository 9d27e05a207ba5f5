"""A tournament's own logic, with tables on a made-up clock."""

import json
from dataclasses import asdict
from fractions import Fraction
from functools import partial
from pathlib import Path

import pytest

from dorehami.circles.tournaments import entering, rulings, standings, tables, views
from dorehami.circles.tournaments.tournament import Match, Tournament
from dorehami.table.protocol.refusals import Refuse
from tests.table.host import Host

SAMPLE = Path(__file__).parents[1] / "samples" / "tournament-1.json"


class Evening:
    def __init__(self, people, bots=0, **settings):
        self.host = host = Host()
        entrants = [{"name": f"P{number}"} for number in range(people)] + [{"bot": "easy"}] * bots
        wanted = {"edition": "classic", "entrants": entrants, "table_size": 4, "rounds": 2, "final": True}
        self.edition, self.random = host.edition((wanted | settings)["edition"]), host.settings.random
        self.cup, _, self.tokens = entering.new_tournament(
            wanted | settings, self.edition, self.random, host.now
        )
        self.cup.code = "123456"

    def start(self):
        tables.check_can_start(self.cup, None)
        tables.draw_round(self.cup, self.random)
        drafts = tables.start_round(self.cup, self.edition, self.random, self.host.now)
        self.tables = [
            self.host.keep(drafts[match.id], [self.tokens[index] for index in match.entrants])
            for match in self.cup.rounds[-1]
        ]
        return self.tables

    def rule(self, kind, **fields):
        rulings.obey(self.cup, {"type": kind, **fields}, self.random, self.host.now)
        self.cup.version += 1
        for match, kept in zip(self.cup.rounds[-1], self.tables, strict=True):
            kept.run(kept.table.amend(partial(tables.follow, self.cup, match), self.host.now))

    def refused(self, kind, **fields):
        with pytest.raises(Refuse) as refusal:
            self.rule(kind, **fields)
        return refusal.value.code

    def decide_all(self):
        """At each table the earlier entrant beats the later."""
        for match in self.cup.rounds[-1]:
            places = [sorted(match.entrants).index(entrant) + 1 for entrant in match.entrants]
            self.rule("result", table=match.id, places=places)

    def join(self, name):
        self.tokens.append(token := f"token{len(self.tokens):032}")
        entering.join(self.cup, {"code": "۱۲۳ ۴۵۶", "name": name, "token": token}, self.random)
        return token

    def seat_of(self, entrant):
        pairs = zip(self.cup.rounds[-1], self.tables, strict=True)
        return next(
            (kept, match.entrants.index(entrant)) for match, kept in pairs if entrant in match.entrants
        )

    def info(self):
        return views.public_info(self.cup, {})


def with_results(people, *rounds, **settings):
    """Each table is its entrants, the winner first, and their worth."""
    cup = Evening(people, rounds=len(rounds), **settings).cup
    cup.rounds = [
        [Match("", order, list(range(1, len(order) + 1)), worth) for order, worth in matches]
        for matches in rounds
    ]
    return cup


def order(cup):
    return [row["entrant"] for row in standings.standings(cup)]


def test_a_point_for_each_beaten_and_a_half_for_each_tie_scaled_to_a_full_table():
    assert standings.points([2, 1, 4, 3], 4) == [2, 3, 0, 1]
    assert standings.points([1, 2, 2, 4], 4) == [3, 1.5, 1.5, 0]
    assert standings.points([3, 1, 2], 4) == [0, 3, 1.5]
    assert standings.points([1, 1], 4) == [1.5, 1.5]
    assert standings.points([1, 2, 3, 4], 5) == [4, Fraction(8, 3), Fraction(4, 3), 0]


def test_ties_go_by_wins_then_opponents_then_worth():
    by_wins = with_results(4, [([3, 0, 1, 2], None)], [([1, 0, 3, 2], None)])
    assert order(by_wins)[:3].index(0) == 2
    by_opponents = with_results(
        4, [([3, 0], None), ([2, 1], None)], [([0, 1], None), ([2, 3], None)], table_size=2
    )
    assert order(by_opponents) == [2, 3, 0, 1]
    by_worth = with_results(4, [([0, 1], [6, 4]), ([2, 3], [9, 1])], table_size=2)
    assert order(by_worth) == [2, 0, 1, 3]


def test_those_whom_nothing_parts_share_the_win_but_draw_lots_for_the_final():
    cup = with_results(6, [([0, 1], [1, 0]), ([2, 3], [1, 0]), ([4, 5], [1, 0])], table_size=2, final=False)
    assert views.public_info(cup, {})["winners"] == [0, 2, 4]
    lucky = sorted([0, 2, 4], key=lambda index: cup.entrants[index].lot)[:2]
    assert standings.finalists(cup, standings.standings(cup)) == lucky


def test_the_final_orders_the_top_and_gives_no_points():
    evening = Evening(8, rounds=1)
    evening.start()
    evening.decide_all()
    before = evening.info()
    evening.start()
    (final,) = evening.cup.rounds[-1]
    assert set(final.entrants) == {row["entrant"] for row in before["standings"][:4]}
    evening.rule("result", table=final.id, places=[4, 3, 2, 1])
    after = evening.info()
    assert after["winners"] == final.entrants[-1:] and order(evening.cup)[:4] == final.entrants[::-1]
    assert after["standings"][4:] == before["standings"][4:]
    assert sum(row["points"] for row in after["standings"]) == 12


def test_tables_share_the_clock_through_a_pause_and_a_restart_whoever_is_there():
    evening = Evening(8, minutes=10)
    watched, deserted = evening.start()
    watched.open(0)
    evening.host.wait(100)
    evening.rule("pause")
    assert watched.refused(0, "act", seat=0, action="resign") == "paused"
    evening.host.wait(1000)
    deserted.restart()
    evening.rule("resume")
    evening.host.wait(50)
    assert [table.get()["table"]["clocks"]["game_left"] for table in evening.tables] == [450, 450]
    evening.host.wait(449)
    assert not any(table.get()["view"]["time_called"] for table in evening.tables)
    evening.host.wait(2)
    assert all(table.get()["view"]["time_called"] for table in evening.tables)


def test_a_node_that_is_behind_cannot_take_a_table_back():
    evening = Evening(4)
    (table,) = evening.start()
    evening.rule("pause")
    old = Tournament.from_data(asdict(evening.cup))
    evening.rule("resume")
    table.run(table.table.amend(partial(tables.follow, old, old.rounds[0][0]), evening.host.now))
    assert not table.get()["table"]["paused"]


def test_no_player_can_bend_a_table():
    evening = Evening(4, edition="champions", banker=True)
    (table,) = evening.start()
    table.open(0)
    evening.host.wait(600)
    assert table.get()["table"]["host"] is None
    for kind in ("time", "extend", "finish"):
        assert table.refused(0, kind) == "not_host"
    assert table.refused(0, "configure", settings={"hints": False}) == "not_host"
    for kind in ("pause", "resume", "rematch"):
        assert table.refused(0, kind) == "in_tournament"
    assert table.refused(0, "move_seat", seat=0) == "in_tournament"
    table.order(0, "undo", seq=table.act(1, "resign"))
    last = [table.act(seat, "resign") for seat in (1, 2, 3)][-1]
    assert table.refused(3, "undo", seq=last) == "in_tournament"
    assert not table.get()["table"]["can_undo"] and not table.get()["table"]["can_extend"]


def test_a_bot_plays_for_someone_who_left_until_they_are_back_but_not_in_the_final():
    evening = Evening(8, rounds=1)
    evening.start()
    table, seat = evening.seat_of(0)
    evening.rule("replace", name="p0", bot="easy")
    assert (
        table.seats("bot")[seat] == "easy" and table.refused(seat, "step_away", seat=seat) == "not_your_seat"
    )
    evening.rule("replace", name="P0", bot=None)
    table.order(seat, "step_away", seat=seat)
    evening.rule("replace", name="P0", bot="easy")
    evening.decide_all()
    evening.start()
    assert 0 in order(evening.cup)[4:5] and len(evening.cup.rounds[-1][0].entrants) == 4


def test_a_late_arrival_waits_for_the_organiser_and_plays_from_the_next_round():
    evening = Evening(8)
    evening.start()
    evening.join("Late")
    assert len(evening.cup.entrants) == 8
    evening.rule("seat", name="Late")
    evening.rule("add_bot", bot="easy")
    evening.tokens.append(None)
    evening.rule("remove", name="P3")
    evening.decide_all()
    evening.start()
    assert sorted(index for match in evening.cup.rounds[-1] for index in match.entrants) == [
        0,
        1,
        2,
        *range(4, 10),
    ]
    assert [len(match.entrants) for match in evening.cup.rounds[-1]] == [3, 3, 3]
    evening.join("Later")
    assert evening.refused("seat", name="Later") == "no_rounds_left"


def test_a_late_arrival_can_take_a_bots_seat_at_once_and_a_lost_device_can_be_replaced():
    evening = Evening(3, bots=1)
    (table,) = evening.start()
    for name, entrant, more in [("Late", 3, {"instead_of": "Bot 1"}), ("P1", 1, {})]:
        seat, token = evening.seat_of(entrant)[1], evening.join(name)
        evening.rule("seat", name=name, **more)
        if table.tokens[seat]:
            assert table.refused(seat, "step_away", seat=seat) == "not_your_seat"
        table.tokens[seat] = token
        table.order(seat, "step_away", seat=seat)
        assert table.seats("name")[seat] == name
    assert sorted(evening.cup.rounds[0][0].entrants) == [0, 1, 2, 4] == evening.cup.playing_on()


def test_a_late_arrival_takes_no_result_that_a_bot_was_given():
    evening = Evening(3, bots=1)
    evening.start()
    evening.join("Late")
    evening.decide_all()
    evening.rule("seat", name="Late", instead_of="Bot 1")
    assert sorted(evening.cup.rounds[0][0].entrants) == [0, 1, 2, 3]


def test_turning_a_namesake_away_twice_leaves_the_entrant_in():
    evening = Evening(4)
    evening.start()
    evening.join("P1")
    evening.rule("turn_away", name="P1")
    assert evening.refused("turn_away", name="P1") == "no_such_entrant"
    assert (evening.cup.waiting, evening.cup.playing_on()) == ([], [0, 1, 2, 3])


def test_only_an_entrant_can_ask_for_a_seat_once_just_the_final_is_left():
    evening = Evening(4, rounds=1)
    evening.start()
    evening.decide_all()
    with pytest.raises(Refuse) as refusal:
        evening.join("Late")
    evening.join("P1")
    assert (refusal.value.code, len(evening.cup.waiting)) == ("no_rounds_left", 1)


def test_a_pause_ends_with_its_round():
    evening = Evening(4)
    (table,) = evening.start()
    evening.rule("pause")
    evening.decide_all()
    assert not table.get()["table"]["paused"] and table.get()["view"]["time_called"]


def test_a_correction_shows_and_can_be_taken_back_and_a_result_counts_once():
    evening = Evening(4)
    (table,) = evening.start()
    (match,) = evening.cup.rounds[0]
    for seat in (3, 2, 1):
        table.act(seat, "resign")
    for _ in range(2):
        tables.count(evening.cup, {match.id: table.table.finished_game()})
    shown = lambda: [evening.info()["rounds"][0][0][key] for key in ("places", "points", "corrected")]  # noqa: E731
    assert shown() == [[1, 2, 3, 4], [3, 2, 1, 0], False]
    evening.rule("result", table=match.id, places=[3, 1, 1, 2])
    assert shown() == [[4, 1, 1, 3], [0, 2.5, 2.5, 1], True]
    evening.rule("result", table=match.id, places=None)
    assert shown() == [[1, 2, 3, 4], [3, 2, 1, 0], False]
    assert evening.refused("result", table=match.id, places=[1, 2]) == "bad_request"


def test_the_organiser_calls_time_at_tables_with_no_clock():
    evening = Evening(8)
    evening.start()
    evening.rule("time")
    assert all(table.get()["view"]["time_called"] for table in evening.tables)


def test_the_first_stored_format_still_opens():
    cup = Tournament.from_data(json.loads(SAMPLE.read_text(encoding="utf-8")))
    assert (cup.format, cup.phase, order(cup)[0]) == (1, "playing", 0)
