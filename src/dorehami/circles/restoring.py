"""Adds the circles of a saved file to a device that has its own. A device has one player."""

from typing import TypedDict

from dorehami.circles import circle_commands, layout, members
from dorehami.circles.documents import Documents
from dorehami.circles.layout import Circle, Player


class Restored(TypedDict):
    """These are circles' names. The device has its own copy of those that are `kept`, unlike the file's."""

    added: list[str]
    kept: list[str]


def add_circles(documents: Documents, player: Player, saved: Documents, owner: Player) -> Restored:
    """The file's `owner` kept each of its circles, and the device's `player` takes that place."""
    restored: Restored = {"added": [], "kept": []}
    for circle, _ in members.circles_of(saved, owner):
        here: Circle | None = documents.get(layout.CIRCLES, circle["id"])
        if here is None:
            _copy(saved, documents, circle)
            here = circle
        elif _results(documents, here) != _results(saved, circle):
            restored["kept"].append(here["name"])
        if circle["id"] not in player["circles"] or here is circle:
            circle_commands.give_phone(documents, here, here["members"][here["keeper"] or 0], player)
            restored["added"].append(here["name"])
    return restored


def _results(documents: Documents, circle: Circle) -> object:
    return documents.everything(layout.seasons_of(circle["id"]))


def _copy(saved: Documents, documents: Documents, circle: Circle) -> None:
    circle_id = circle["id"]
    if board := saved.get(layout.BOARDS, circle_id):
        documents.put(layout.BOARDS, circle_id, board)
    for season in saved.everything(layout.seasons_of(circle_id)):
        number = season["number"]
        documents.put(layout.seasons_of(circle_id), str(number), season, number)
        for game in saved.everything(layout.games_of(circle_id, number)):
            documents.put(layout.games_of(circle_id, number), game["id"], game, game["number"])
            documents.put(layout.COUNTED, f"{circle_id}/{game['id']}", number)
