"""Making a tournament, and entering it."""

from collections.abc import Iterable
from itertools import count
from random import Random

from dorehami import editions
from dorehami.circles.tournaments import tables
from dorehami.circles.tournaments.protocol import FEWEST_ENTRANTS, MOST_ENTRANTS, Entry, NewTournament
from dorehami.circles.tournaments.tournament import Entrant, Tournament
from dorehami.table import codes, names
from dorehami.table.clocks import Time
from dorehami.table.new_tables import bot_level
from dorehami.table.protocol.commands import NewSeat
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import DEFAULT_SETTINGS, with_settings


def new_tournament(
    wanted: NewTournament, edition: editions.Edition, random: Random, now: Time
) -> tuple[Tournament, str, list[str | None]]:
    """Gives it with the organiser's token, and the tokens by entrant."""
    settings, token = with_settings(DEFAULT_SETTINGS, wanted), codes.new_token(random)
    minutes = settings["minutes"] or edition["amounts"].get("minutes")
    tournament = Tournament(
        id=codes.new_id(random),
        name=names.plain_text(name, "name") if (name := wanted.get("name")) else None,
        organiser_hash=codes.hashed(token),
        game=edition["game"],
        board=edition["name"],
        settings=settings,
        table_size=wanted["table_size"],
        round_count=wanted["rounds"],
        final=wanted.get("final", False),
        round_seconds=minutes and 60 * minutes,
    )
    tables.check_settings(tournament, edition, random, now)
    seats = wanted.get("entrants") or []
    if 0 < len(seats) < FEWEST_ENTRANTS:
        raise Refuse("bad_setup", "A tournament needs at least four entrants.")
    tokens = [None if seat.get("bot") is not None else codes.new_token(random) for seat in seats]
    for seat, own in zip(seats, tokens, strict=True):
        tournament.entrants.append(new_entrant(tournament, seat, own, random))
    distinct = names.told_apart([entrant.name for entrant in tournament.entrants])
    for entrant, name in zip(tournament.entrants, distinct, strict=True):
        entrant.name = name
    return tournament, token, tokens


def new_entrant(tournament: Tournament, seat: NewSeat, token: str | None, random: Random) -> Entrant:
    name, level = seat.get("name"), seat.get("bot")
    if level is not None and tournament.settings["banker"]:
        raise Refuse("no_bots")
    if name is None:
        if level is None:
            raise Refuse("bad_request", "entrants: an entrant needs a name or a bot")
        taken = {entrant.name.casefold() for entrant in tournament.entrants}
        name = next(free for number in count(1) if (free := f"Bot {number}").casefold() not in taken)
    return Entrant(
        names.plain_text(name, "name"),
        random.random(),
        None if level is None else bot_level(level),
        token and codes.hashed(token),
        seat.get("mark"),
    )


def named(name: str, entrants: Iterable[Entrant]) -> Entrant | None:
    return next((entrant for entrant in entrants if names.is_among(name, [entrant.name])), None)


def add(entrant: Entrant, among: list[Entrant]) -> None:
    if names.looks_blank(entrant.name):
        raise Refuse("bad_request", "name: it is blank")
    if named(entrant.name, among):
        raise Refuse("name_taken")
    if len(among) >= MOST_ENTRANTS:
        raise Refuse("tournament_full")
    among.append(entrant)


def join(tournament: Tournament, entry: Entry, random: Random) -> None:
    """After the start, one waits for the organiser. So does an entrant who comes back on a new device."""
    if tournament.phase == "over":
        raise Refuse("tournament_over")
    if codes.typed_code(entry["code"]) != tournament.code:
        raise Refuse("bad_code")
    entrant = new_entrant(tournament, {"name": entry["name"]}, entry["token"], random)
    if any(other.token_hash == entrant.token_hash for other in tournament.entrants + tournament.waiting):
        return
    if (namesake := named(entrant.name, tournament.entrants)) and namesake.bot:
        raise Refuse("name_taken")
    entrant.returns = namesake is not None
    if (
        not entrant.returns
        and len(tournament.rounds) + (tournament.phase != "playing") > tournament.round_count
    ):
        raise Refuse("no_rounds_left")
    add(entrant, tournament.waiting if tournament.rounds else tournament.entrants)
