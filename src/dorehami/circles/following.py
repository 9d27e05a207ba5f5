"""Brings a table's result to the players and circles that follow it. Hearing it twice changes nothing."""

from dorehami.circles import history, layout, members, seasons
from dorehami.circles.documents import Documents
from dorehami.circles.layout import Circle, CountedGame, Finisher, Followed, Member, Player
from dorehami.circles.outcomes import Outcome
from dorehami.circles.protocol import CircleAnswer, Follow
from dorehami.table import codes, names
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import Room

_TABLES_KEPT = 200
_MOST_CIRCLES_FOR_A_TABLE = 8
_MOST_OPEN_TABLES = 4
# A game that began longer ago than this is not tonight's. It still counts when it ends.
_TONIGHT_SECONDS = 18 * 3600


def seat_hashes(player: Player) -> set[str]:
    return {token_hash for hashes in player["seats"].values() for token_hash in hashes}


def open_tables(circle: Circle, now: float) -> list[layout.OpenTable]:
    return [table for table in circle["open"] if now - table["since"] < _TONIGHT_SECONDS]


def follow(
    documents: Documents, player: Player, command: Follow, outcome: Outcome, holds_all: bool = False
) -> CircleAnswer:
    """A device `holds_all` the seats of its own tables."""
    room, table = outcome.room, outcome.table
    hashes = {*map(codes.hashed, command["tokens"]), *seat_hashes(player)}
    if not (held := room.people() if holds_all else room.seats_of(hashes)):
        raise Refuse("not_your_seat")
    followed: Followed | None = documents.get(layout.FOLLOWED, table)
    is_copy = holds_all or command.get("copy", False)
    if followed is None:
        ended = command.get("ended") if outcome.places else None
        followed = {
            "players": [],
            "circles": {},
            "is_copy": is_copy,
            "ended": ended and min(ended, documents.now),
        }
    if circle_id := command.get("circle"):
        room.must_have_board()
        circle, _ = members.circle_of(documents, player, circle_id)
        lobbies = [each["table"] for each in open_tables(circle, documents.now) if not each["started"]]
        if command.get("tonight") and lobbies and table not in lobbies:
            return {"table": lobbies[-1], "circles": [circle_id]}
        followed["circles"].setdefault(circle_id, player["id"])
        if len(followed["circles"]) > _MOST_CIRCLES_FOR_A_TABLE:
            raise Refuse("too_many_circles")
    own = {circle["id"]: member for circle, member in members.circles_of(documents, player)}
    counted_in = [circle_id for circle_id in followed["circles"] if circle_id in own]
    known_as = [*(own[circle_id]["name"] for circle_id in counted_in), player["name"]]
    _take_seat(followed, player, _own_seat(room, held, known_as))
    documents.put(layout.FOLLOWED, table, followed)
    documents.followed_tables.append(table)  # Its game may have ended since the outcome was read.
    if not is_copy:
        _keep_seats(documents, player, table, [room.seats[seat].token_hash or "" for seat in held])
    hear(documents, outcome)
    return {"table": table, "circles": counted_in}


def follow_rematch(documents: Documents, earlier: str, seat_ids: list[int], rematch: str) -> None:
    """`seat_ids` are the earlier table's, by seat. A rematch numbers its own from 0."""
    if followed := documents.get(layout.FOLLOWED, earlier):
        players = [each for each in followed["players"] if each["seat"] in seat_ids]
        again: Followed = {
            "players": [{"player": each["player"], "seat": seat_ids.index(each["seat"])} for each in players],
            "circles": followed["circles"],
            "is_copy": False,
            "ended": None,
        }
        documents.put(layout.FOLLOWED, rematch, again)
        documents.followed_tables.append(rematch)


def hear(documents: Documents, outcome: Outcome) -> None:
    followed: Followed | None = documents.get(layout.FOLLOWED, outcome.table)
    if followed is None:
        return
    documents.put(layout.FOLLOWED, outcome.table, followed)
    ended, players = followed["ended"] or documents.now, {}
    for follower in followed["players"]:
        seat = outcome.room.index_of(follower["seat"])
        if seat is not None and (player := documents.get(layout.PLAYERS, follower["player"])):
            players[seat] = player
    # A game that began at a chosen position is practice, which would make a rating mean nothing.
    if outcome.play and outcome.play.game.record()["start"] is None:
        history.count(documents, players, outcome, ended)
    awaits_review = False
    for circle_id, by in followed["circles"].items():
        if circle := documents.get(layout.CIRCLES, circle_id):
            _list_table(circle, outcome, not followed["is_copy"], documents.now)
            if outcome.play:
                awaits_review |= _count(documents, circle, players, outcome, by, ended)
            documents.put(layout.CIRCLES, circle_id, circle)
    if not awaits_review:
        documents.delete(layout.UNREVIEWED, outcome.table)
    elif not documents.get(layout.UNREVIEWED, outcome.table):
        documents.put(layout.UNREVIEWED, outcome.table, outcome.table, documents.now)


def _own_seat(room: Room, held: list[int], known_as: list[str]) -> int | None:
    """Where one device holds several seats, the player's is the one that has their name."""
    if len(held) > 1:
        held = [seat for name in known_as for seat in held if names.is_among(room.seats[seat].name, [name])]
    return room.seats[held[0]].id if held else None


def _take_seat(followed: Followed, player: Player, seat: int | None) -> None:
    """A seat that has been given to someone else counts for them."""
    others = [each for each in followed["players"] if each["player"] != player["id"] and each["seat"] != seat]
    followed["players"] = others if seat is None else [*others, {"player": player["id"], "seat": seat}]


def _keep_seats(documents: Documents, player: Player, table: str, hashes: list[str]) -> None:
    if player["seats"].get(table) != hashes:
        player["seats"] = dict([*player["seats"].items(), (table, hashes)][-_TABLES_KEPT:])
        documents.put(layout.PLAYERS, player["id"], player)


def _list_table(circle: Circle, outcome: Outcome, listed: bool, now: float) -> None:
    """A table that is `listed` shows on the members' first pages until it ends."""
    tables = [each for each in open_tables(circle, now) if each["table"] != outcome.table]
    if listed and not outcome.places and outcome.room.seats:
        tables.append({"table": outcome.table, "started": bool(outcome.play), "since": outcome.room.created})
    circle["open"] = sorted(tables, key=lambda each: each["since"])[-_MOST_OPEN_TABLES:]


def _count(
    documents: Documents, circle: Circle, players: dict[int, Player], outcome: Outcome, by: str, ended: float
) -> bool:
    """Says whether the circle now has this table's game with no review."""
    found = seasons.find_game(documents, circle, outcome.started.first_hash)
    if not found and not outcome.places:
        return False
    seated = [finisher["member"] for finisher in found[1]["finishers"]] if found else []
    game: CountedGame = {
        "id": outcome.started.first_hash,
        "last_hash": outcome.started.game.last_hash,
        "number": 0,
        "source": outcome.source(by),
        "game": outcome.game,
        "ended": ended,
        "banker": outcome.started.banker,
        "finishers": _finishers(outcome, seated or _seated(circle, players, outcome))
        if outcome.places
        else [],
        "rent": outcome.rent,
        "review": outcome.review,
        "struck": False,
    }
    if found:
        seasons.update_game(documents, circle, *found, game)
    else:
        seasons.add_game(documents, circle, game)
    _, kept = seasons.find_game(documents, circle, game["id"]) or (None, game)
    return bool(kept["finishers"]) and not kept["review"] and kept["source"]["table"] == outcome.table


def _seated(circle: Circle, players: dict[int, Player], outcome: Outcome) -> list[int | None]:
    """Gives the members by seat: a player's own, or else the one of that name, who may be new."""
    seats = outcome.room.seats
    found: list[Member | None] = [
        members.of_player(circle, players[index]["id"]) if index in players else None
        for index in range(len(seats))
    ]
    for index in outcome.room.people():
        if found[index] is None:
            member = members.named(circle, seats[index].name)
            if member is None and members.has_room(circle):
                member = members.add(circle, seats[index].name, seats[index].mark)
            found[index] = None if member in found else member
    return [member["id"] if member else None for member in found]


def _finishers(outcome: Outcome, seated: list[int | None]) -> list[Finisher]:
    return [
        {
            "member": member,
            "name": seat.name if member is None else "",
            "mark": seat.mark,
            "bot": seat.bot,
            "place": place,
        }
        for seat, member, place in zip(outcome.room.seats, seated, outcome.places, strict=True)
    ]
