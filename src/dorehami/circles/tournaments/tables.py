"""A round's tables: making them, keeping them in step with the tournament, and taking their results."""

from dataclasses import replace
from random import Random

from dorehami import editions
from dorehami.circles.places import places
from dorehami.circles.tournaments import pairing, standings
from dorehami.circles.tournaments.protocol import FEWEST_ENTRANTS
from dorehami.circles.tournaments.tournament import Entrant, Match, Tournament
from dorehami.table import codes, new_tables
from dorehami.table.clocks import Time
from dorehami.table.draft import Draft
from dorehami.table.played_game import PlayedGame
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import Room, Seat


def _room(tournament: Tournament, entrants: list[Entrant], random: Random, now: Time) -> Room:
    room = new_tables.new_room(tournament.settings, random, now)
    for entrant in entrants:
        is_free = all(seat.mark != entrant.mark for seat in room.seats)
        room.sit(Seat(entrant.name, room.free_mark(entrant.mark if is_free else None)))
    # No player may have a host's powers, or extend a game whose result has been counted.
    room.host, room.sealed = None, True
    return room


def check_settings(tournament: Tournament, edition: editions.Edition, random: Random, now: Time) -> None:
    """Tries them at the largest table that there can be, so that no round can fail to start."""
    entrants = [Entrant(str(seat), 0) for seat in range(max(3, tournament.table_size))]
    new_tables.start(Draft.first(_room(tournament, entrants, random, now), edition), random)


def check_can_start(tournament: Tournament, after: int | None) -> None:
    if tournament.phase == "over":
        raise Refuse("tournament_over")
    if tournament.phase == "playing" or after not in (None, len(tournament.rounds)):
        raise Refuse("still_playing" if tournament.phase == "playing" else "late")
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        raise Refuse("too_few_entrants")


def _next_tables(tournament: Tournament, random: Random) -> pairing.Tables:
    left, playing = tournament.round_count - len(tournament.rounds), tournament.playing_on()
    if not left:
        return [standings.finalists(tournament, standings.standings(tournament))]
    if not tournament.plan:
        past = [match.entrants for matches in tournament.rounds for match in matches]
        tournament.plan = pairing.plan(playing, tournament.table_size, left, past, random)
    return tournament.plan.pop(0)


def draw_round(tournament: Tournament, random: Random) -> None:
    """Adds the next round, or the final. It may take a second."""
    drawn = _next_tables(tournament, random)
    tournament.rounds.append([Match(codes.new_id(random), random.sample(each, len(each))) for each in drawn])


def start_round(
    tournament: Tournament, edition: editions.Edition, random: Random, now: Time
) -> dict[str, Draft]:
    """Starts the clock of the round that was drawn, and gives each table's first revision, by its id."""
    tournament.clock, tournament.time_called = {"before": 0, "since": now.unix}, False
    drafts = {}
    for match in tournament.rounds[-1]:
        room = _room(tournament, [tournament.entrants[index] for index in match.entrants], random, now)
        drafts[match.id] = draft = Draft.first(room, edition)
        follow(tournament, match, draft)
        new_tables.start(draft, random)
    return drafts


def _room_as_due(tournament: Tournament, match: Match, room: Room) -> Room:
    room = room.copy()
    # Once every table has been given a result, nobody could end a pause.
    room.paused = tournament.clock["since"] is None and tournament.phase == "playing"
    room.round = {
        "info": {
            "tournament": tournament.id,
            "number": len(tournament.rounds) - 1,
            "final": match is tournament.final_match,
            "table": tournament.rounds[-1].index(match),
        },
        "clock": tournament.clock,
        "time_called": tournament.time_called or match.corrected is not None,
    }
    for seat, index in zip(room.seats, match.entrants, strict=True):
        entrant = tournament.entrants[index]
        seat.name = entrant.name
        holder = entrant.played_by, None if entrant.played_by else entrant.token_hash
        if (seat.bot, seat.token_hash) != holder:
            seat.bot, seat.token_hash = holder
            seat.stand_in, seat.votes = False, []
            seat.taken_over += bool(room.round_version >= 0 and seat.token_hash)
    # Nobody should wait for a table of bots.
    pace = tournament.settings["pace"] if room.people() else "instant"
    room.settings = {**room.settings, "pace": pace}
    return room


def is_behind(tournament: Tournament, match: Match, room: Room) -> bool:
    """A node that has not heard the latest must not take a table back to an earlier version."""
    return room.round_version < tournament.version and _room_as_due(tournament, match, room) != room


def follow(tournament: Tournament, match: Match, draft: Draft) -> None:
    """Gives a table the round's clock, and each of its seats to whoever now plays it."""
    if is_behind(tournament, match, draft.room):
        draft.room = replace(_room_as_due(tournament, match, draft.room), round_version=tournament.version)


def count(tournament: Tournament, finished: dict[str, PlayedGame]) -> None:
    """Takes the results of these tables. One that has been counted is left as it is."""
    for match in tournament.unfinished():
        if play := finished.get(match.id):
            match.places = places(play)
            match.worth = [max(0, player["worth"]) for player in play.public_view["players"]]
