"""What an organiser may change. A ruling that is sent twice has the effect of one, or is refused."""

from random import Random

from dorehami.circles.places import ranks
from dorehami.circles.tournaments import entering
from dorehami.circles.tournaments.protocol import (
    AboutRound,
    CorrectResult,
    ReplaceEntrant,
    Ruling,
    SeatArrival,
)
from dorehami.circles.tournaments.tournament import Entrant, Tournament
from dorehami.engine.core.rules import FEWEST_PLAYERS
from dorehami.table.clocks import Time
from dorehami.table.new_tables import bot_level
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.rounds import seconds_on


def must_organise(tournament: Tournament, token_hashes: set[str]) -> None:
    if not token_hashes:
        raise Refuse("no_token", "This needs the organiser's token.")
    if tournament.organiser_hash not in token_hashes:
        raise Refuse("not_organiser")


def obey(tournament: Tournament, ruling: Ruling, random: Random, now: Time) -> None:
    """If this refuses, the tournament may be half changed, and must be dropped."""
    playing = tournament.playing_on()
    if ruling["type"] == "result":
        _correct(tournament, ruling)
    elif tournament.phase == "over":
        raise Refuse("tournament_over")
    elif ruling["type"] == "add_bot":
        bot = entering.new_entrant(
            tournament, {"name": ruling.get("name"), "bot": ruling["bot"]}, None, random
        )
        _admit(tournament, bot)
    elif ruling["type"] == "remove":
        _remove(tournament, ruling["name"])
    elif ruling["type"] == "turn_away":
        tournament.waiting.remove(_find(ruling["name"], tournament.waiting))
    elif ruling["type"] == "seat":
        _seat(tournament, ruling)
    elif ruling["type"] == "replace":
        _replace(tournament, ruling)
    else:
        _set_clock(tournament, ruling, now)
    if tournament.playing_on() != playing:
        tournament.plan = []


def _find(name: str, among: list[Entrant]) -> Entrant:
    if (entrant := entering.named(name, among)) is None:
        raise Refuse("no_such_entrant")
    return entrant


def _set_clock(tournament: Tournament, ruling: AboutRound, now: Time) -> None:
    if tournament.phase != "playing":
        raise Refuse("no_round")
    paused = tournament.clock["since"] is None
    if paused != (ruling["type"] == "pause"):
        before = seconds_on(tournament.clock, now.unix)
        tournament.clock = {"before": before, "since": now.unix if paused else None}
    tournament.time_called |= ruling["type"] == "time"


def _admit(tournament: Tournament, entrant: Entrant, at_once: bool = False) -> None:
    if len(tournament.rounds) + (not at_once) > tournament.round_count:
        raise Refuse("no_rounds_left")
    entering.add(entrant, tournament.entrants)


def _remove(tournament: Tournament, name: str) -> None:
    """After the start an entrant keeps their results and their present seat, but is not seated again."""
    if not tournament.rounds:
        tournament.entrants.remove(_find(name, tournament.entrants))
    else:
        _find(name, tournament.entrants).withdrawn = True
        if len(tournament.playing_on()) < FEWEST_PLAYERS:
            raise Refuse("too_few")


def _seat(tournament: Tournament, ruling: SeatArrival) -> None:
    arrival = _find(ruling["name"], tournament.waiting)
    tournament.waiting.remove(arrival)
    if arrival.returns:
        returning = _find(arrival.name, tournament.entrants)
        returning.token_hash, returning.replaced_by, returning.withdrawn = arrival.token_hash, None, False
    elif (name := ruling.get("instead_of")) is None:
        _admit(tournament, arrival)
    else:
        bot = _find(
            name, [entrant for entrant in tournament.entrants if entrant.bot and not entrant.withdrawn]
        )
        index, bot.withdrawn = tournament.entrants.index(bot), True
        undecided = (each for each in tournament.unfinished() if not each.result)
        match = next((each for each in undecided if index in each.entrants), None)
        _admit(tournament, arrival, at_once=match is not None)
        if match:
            match.entrants[match.entrants.index(index)] = len(tournament.entrants) - 1


def _replace(tournament: Tournament, ruling: ReplaceEntrant) -> None:
    entrant, level = _find(ruling["name"], tournament.entrants), ruling["bot"]
    if level is None:
        entrant.replaced_by, entrant.withdrawn = None, False
    elif entrant.bot:
        raise Refuse("no_such_entrant", "That entrant is a bot already.")
    elif tournament.settings["banker"]:
        raise Refuse("no_bots")
    else:
        entrant.replaced_by = bot_level(level)


def _correct(tournament: Tournament, ruling: CorrectResult) -> None:
    """A table that is still playing can be given its result too, so that no table can hold a round up."""
    matches = (match for each in tournament.rounds for match in each if match.id == ruling["table"])
    if (match := next(matches, None)) is None:
        raise Refuse("no_table")
    if (given := ruling["places"]) is None:
        if match.places is None and match.corrected:
            raise Refuse("no_own_result")
        match.corrected = None
    elif len(given) != len(match.entrants):
        raise Refuse("bad_request", f"places: the table has {len(match.entrants)} seats")
    else:
        places = ranks([-place for place in given])
        match.corrected = None if places == match.places else places
