"""What is said of a tournament. Each field is picked by name, so nothing secret can slip in."""

from dorehami.circles.places import places
from dorehami.circles.tournaments import standings
from dorehami.circles.tournaments.protocol import LiveSeat, RoundTable, TournamentInfo
from dorehami.circles.tournaments.tournament import Match, Tournament
from dorehami.table.presence import Caller
from dorehami.table.state import TableState


def live_seats(table: TableState) -> list[LiveSeat]:
    assert table.play is not None
    players, seats = table.play.public_view["players"], table.room.seats
    return [
        {
            "mark": seats[seat].mark,
            "place": place,
            "worth": players[seat]["worth"],
            "out": players[seat]["out"],
            "away": seats[seat].stand_in or seat in table.long_offline,
        }
        for seat, place in enumerate(places(table.play))
    ]


def _table(tournament: Tournament, match: Match, live: list[LiveSeat] | None) -> RoundTable:
    table: RoundTable = {
        "id": match.id,
        "entrants": match.entrants,
        "places": match.result,
        "points": None,
        "corrected": match.corrected is not None,
    }
    if match.result and match is not tournament.final_match:
        table["points"] = list(map(float, standings.points(match.result, tournament.table_size)))
    if live and not match.result:
        table["live"] = live
    return table


def public_info(tournament: Tournament, live: dict[str, list[LiveSeat]]) -> TournamentInfo:
    """Gives what is the same for everyone. `info_for` completes it."""
    rows, over = standings.standings(tournament), tournament.phase == "over"
    return {
        "id": tournament.id,
        "name": tournament.name,
        "version": tournament.version,
        "phase": tournament.phase,
        "game": tournament.game,
        "board": tournament.board,
        "settings": tournament.settings,
        "table_size": tournament.table_size,
        "round_count": tournament.round_count,
        "final": tournament.final,
        "entrants": [
            {"name": each.name, "bot": each.bot, "replaced_by": each.replaced_by, "withdrawn": each.withdrawn}
            for each in tournament.entrants
        ],
        "rounds": [
            [_table(tournament, each, live.get(each.id)) for each in row] for row in tournament.rounds
        ],
        "standings": rows,
        "finalists": standings.finalists(tournament, rows) if tournament.final and tournament.rounds else [],
        "winners": sorted(row["entrant"] for row in rows if over and row["place"] == 1),
        "clock": {"paused": False, "left": None},
        "links": [],
        "you": {"organiser": False, "entrant": None, "waiting": False},
        "code": None,
        "waiting": [],
        "returning": [],
    }


def links(tournament_id: str, caller: Caller) -> list[str]:
    return [f"{base_url}/cup/{tournament_id}" for base_url in caller.base_urls]


def info_for(tournament: Tournament, public: TournamentInfo, caller: Caller, unix: float) -> TournamentInfo:
    held, info = caller.token_hashes, public.copy()
    own = (index for index, entrant in enumerate(tournament.entrants) if entrant.token_hash in held)
    info["links"] = links(tournament.id, caller)
    info["you"] = {
        "organiser": tournament.organiser_hash in held,
        "entrant": next(own, None),
        "waiting": any(arrival.token_hash in held for arrival in tournament.waiting),
    }
    if tournament.phase == "playing":
        left = tournament.seconds_left(unix)
        info["clock"] = {"paused": tournament.clock["since"] is None, "left": left and round(left, 2)}
    if info["you"]["organiser"] and tournament.phase != "over":
        info["code"], info["waiting"] = tournament.code, [arrival.name for arrival in tournament.waiting]
        info["returning"] = [arrival.name for arrival in tournament.waiting if arrival.returns]
    return info
