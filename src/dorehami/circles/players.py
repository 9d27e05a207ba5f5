"""A player who lasts from table to table. Only the hash of their token is kept."""

from collections.abc import Iterable
from typing import Any

from dorehami.circles import circle_commands, following, history, layout, members, views
from dorehami.circles.documents import Documents
from dorehami.circles.layout import Circle, Member, Player
from dorehami.circles.protocol import CircleAnswer, DeleteMe, EditMe, NewPlayer, ReplaceToken
from dorehami.table import codes
from dorehami.table.protocol.refusals import Refuse


def _find(documents: Documents, token_hashes: Iterable[str]) -> Player | None:
    ids = filter(None, (documents.get(layout.KEYS, token_hash) for token_hash in sorted(token_hashes)))
    return next((documents.get(layout.PLAYERS, player_id) for player_id in ids), None)


def signed_in(documents: Documents, token_hashes: Iterable[str]) -> Player:
    if (player := _find(documents, token_hashes)) is None:
        raise Refuse("no_player")
    return player


def seat_hashes(documents: Documents, token_hashes: Iterable[str]) -> set[str]:
    """Gives the hashes of the seats' tokens that a player's own token stands for."""
    player = _find(documents, token_hashes)
    return following.seat_hashes(player) if player else set()


def create(documents: Documents, wanted: NewPlayer) -> CircleAnswer:
    name, token_hash = members.checked_name(wanted["name"]), codes.hashed(wanted["token"])
    if documents.get(layout.KEYS, token_hash) is None:
        player: Player = {
            "id": documents.random.randbytes(12).hex(),
            "name": name,
            "mark": wanted.get("mark", 0),
            "token_hash": token_hash,
            "created": documents.now,
            "circles": [],
            "seats": {},
            "numbered": 0,
            "totals": history.no_totals(),
        }
        documents.put(layout.KEYS, token_hash, player["id"])
        documents.put(layout.PLAYERS, player["id"], player)
    return {}


def obey(documents: Documents, player: Player, command: EditMe | ReplaceToken | DeleteMe) -> CircleAnswer:
    documents.put(layout.PLAYERS, player["id"], player)
    if command["type"] == "edit":
        player["name"], player["mark"] = members.checked_name(command["name"]), command["mark"]
    elif command["type"] == "replace_token":
        if documents.get(layout.KEYS, token_hash := codes.hashed(command["token"])):
            raise Refuse("bad_request", "token: it is already a player's")
        documents.delete(layout.KEYS, player["token_hash"])
        documents.put(layout.KEYS, token_hash, player["id"])
        player["token_hash"] = token_hash
    else:
        _delete(documents, player)
    return {}


def _ever_in(documents: Documents, player: Player) -> list[tuple[Circle, list[Member]]]:
    """Gives each circle with the members that the player is or was, and those merged into them."""
    found = []
    for circle in filter(None, (documents.get(layout.CIRCLES, each) for each in player["circles"])):
        own = [m for m in circle["members"] if members.current(circle, m["id"])["player"] == player["id"]]
        found.append((circle, own))
    return found


def _delete(documents: Documents, player: Player) -> None:
    """Their places stay in each circle's games with no name, so that nobody else's points or rating move."""
    for circle, own in _ever_in(documents, player):
        for member in own:
            # The player's id stays, so that a game which ends later does not bring the name back.
            member["name"], member["other_names"] = "", []
            members.remove(circle, member, documents.now)
        documents.put(layout.CIRCLES, circle["id"], circle)
        if not members.present(circle):
            circle_commands.delete_circle(documents, circle)
    documents.empty(layout.history_of(player["id"]))
    documents.delete(layout.KEYS, player["token_hash"])
    documents.delete(layout.PLAYERS, player["id"])


def everything_about(documents: Documents, player: Player) -> dict[str, Any]:
    """Gives all that is kept about a player but the hashes, and nothing about anyone else."""
    return {
        "kind": "dorehami player",
        "format": 1,
        "name": player["name"],
        "mark": player["mark"],
        "created": player["created"],
        "totals": player["totals"],
        "tables": list(player["seats"]),
        "history": documents.everything(layout.history_of(player["id"])),
        "circles": [_part_in(documents, circle, own) for circle, own in _ever_in(documents, player) if own],
    }


def _part_in(documents: Documents, circle: Circle, own: list[Member]) -> dict[str, Any]:
    ids, seasons = {member["id"] for member in own}, []
    for season in documents.everything(layout.seasons_of(circle["id"])):
        games = [
            {
                "table": game["source"]["table"],
                "game": game["game"],
                "ended": game["ended"],
                "struck": game["struck"],
                "place": finisher["place"],
                "review": game["review"] and {key: by_seat[seat] for key, by_seat in game["review"].items()},
            }
            for game in documents.everything(layout.games_of(circle["id"], season["number"]))
            for seat, finisher in enumerate(game["finishers"])
            if finisher["member"] in ids
        ]
        info = views.season_info(circle, season)
        seasons.append(
            {
                "number": season["number"],
                "score": next(
                    (season["scores"][str(id_)] for id_ in ids if str(id_) in season["scores"]), None
                ),
                "records": [record for record in info["records"] if record["member"] in ids],
                "games": games,
            }
        )
    return {"id": circle["id"], "name": circle["name"], "as": own, "seasons": seasons}
