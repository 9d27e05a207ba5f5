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
    counted_in = [
        each for each in members.circles_of(documents, player) if each[0]["id"] in followed["circles"]
    ]
    _take_seat(followed, player, _own_seat(room, held, player, counted_in))
    documents.put(layout.FOLLOWED, table, followed)
    documents.followed_tables.append(table)  # Its game may have ended since the outcome was read.
    if not is_copy:
        _keep_seats(documents, player, table, [room.seats[seat].token_hash or "" for seat in held])
    hear(documents, outcome)
    return {"table": table, "circles": [circle["id"] for circle, _ in counted_in]}


def follow_rematch(documents: Documents, earlier: str, seat_ids: list[int], rematch: str) -> None:
    """`seat_ids` are the earlier table's, by seat. A rematch numbers its own from 0."""
    if followed := documents.get(layout.FOLLOWED, earlier):
        players = [each for each in followed["players"] if each["seat"] in seat_ids]
        again: Followed = {
            "players": [{"player": each["player"], "seat": seat_ids.index(each["seat"])} for each in players],
            "circles": _still_counting(documents, followed),
            "is_copy": False,
            "ended": None,
        }
        documents.put(layout.FOLLOWED, rematch, again)
        documents.followed_tables.append(rematch)


def _still_counting(documents: Documents, followed: Followed) -> dict[str, str]:
    """Someone who has been removed from a circle must not go on adding rematches to it."""
    counting = {}
    for circle_id, by in followed["circles"].items():
        circle = documents.get(layout.CIRCLES, circle_id)
        players = [by, *(each["player"] for each in followed["players"])]
        if member := next((each for each in players if circle and members.of_player(circle, each)), None):
            counting[circle_id] = member
    return counting


def hear(documents: Documents, outcome: Outcome) -> None:
    followed: Followed | None = documents.get(layout.FOLLOWED, outcome.table)
    if followed is None:
        return
    documents.put(layout.FOLLOWED, outcome.table, followed)
    ended = followed["ended"] or documents.now
    seated = {outcome.room.index_of(each["seat"]): each["player"] for each in followed["players"]}
    holders = {seat: player for seat, player in seated.items() if seat is not None}
    players = {seat: found for seat, id_ in holders.items() if (found := documents.get(layout.PLAYERS, id_))}
    # A game that began at a chosen position is practice, which would make a rating mean nothing.
    if outcome.play and outcome.play.game.record()["start"] is None:
        history.count(documents, players, outcome, ended)
    awaits_review = False
    for circle_id, by in followed["circles"].items():
        if circle := documents.get(layout.CIRCLES, circle_id):
            _list_table(circle, outcome, not followed["is_copy"], documents.now)
            if outcome.play:
                awaits_review |= _count(documents, circle, holders, outcome, by, ended)
            documents.put(layout.CIRCLES, circle_id, circle)
    if not awaits_review:
        documents.delete(layout.UNREVIEWED, outcome.table)
    elif not documents.get(layout.UNREVIEWED, outcome.table):
        documents.put(layout.UNREVIEWED, outcome.table, outcome.table, documents.now)


def _own_seat(
    room: Room, held: list[int], player: Player, circles: list[tuple[Circle, Member]]
) -> int | None:
    """It is the one that has their name, or else their only one, unless they hold that for another member."""
    others = [other["name"] for circle, me in circles for other in members.present(circle) if other is not me]
    seats = [room.seats[seat] for seat in held if not names.is_among(room.seats[seat].name, others)]
    known_as = [name for _, me in circles for name in (me["name"], *me["other_names"])] + [player["name"]]
    if len(held) > 1:
        seats = [seat for name in known_as for seat in seats if names.is_among(seat.name, [name])]
    return seats[0].id if seats else None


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
    documents: Documents, circle: Circle, holders: dict[int, str], outcome: Outcome, by: str, ended: float
) -> bool:
    """Says whether the circle now has this table's game with no review."""
    found = seasons.find_game(documents, circle, outcome.started.first_hash)
    if not found and not outcome.places:
        return False
    seated = [finisher["member"] for finisher in found[1]["finishers"]] if found else []
    if outcome.places and not seated:
        seated = _seated(circle, holders, outcome.room, min(outcome.room.created, ended))
    game: CountedGame = {
        "id": outcome.started.first_hash,
        "last_hash": outcome.started.game.last_hash,
        "number": 0,
        "source": outcome.source(by),
        "game": outcome.game,
        "ended": ended,
        "banker": outcome.started.banker,
        "finishers": _finishers(outcome, seated) if outcome.places else [],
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


def _seated(circle: Circle, holders: dict[int, str], room: Room, began: float) -> list[int | None]:
    """Gives the members by seat: a player's own, or else the one of that name, who may be new.

    Whoever left after the game `began` keeps their place in it, and does not become a member again.
    """
    found = {seat: own for seat, player in holders.items() if (own := members.ever_of_player(circle, player))}
    present = members.present(circle)
    just_left = [member for member in members.removed(circle) if (member["left"] or 0) >= began]
    for find, among in (members.named, present), (members.named, just_left), (members.once_named, present):
        for seat in room.people():
            free = [member for member in among if member not in found.values()]
            if seat not in found and (member := find(free, room.seats[seat].name)):
                found[seat] = member
    for seat in room.people():
        name = room.seats[seat].name
        if (
            seat not in found
            and members.has_room(circle)
            and not members.named(members.present(circle), name)
        ):
            found[seat] = members.add_with_no_phone(circle, name, room.seats[seat].mark)
    return [found[seat]["id"] if seat in found else None for seat in range(len(room.seats))]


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
