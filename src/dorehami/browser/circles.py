"""A static site's one player and their circles. The page hands in its documents, and stores what is written.

This is among the extras, with the library that rates players.
"""

import time
from collections import defaultdict
from random import SystemRandom
from typing import Any

from dorehami.browser.device import Device
from dorehami.circles import circle_commands, following, players, restoring, views
from dorehami.circles.documents import Documents, Row
from dorehami.circles.outcomes import Outcome
from dorehami.table import codes


class RowsInMemory:
    def __init__(self, rows: list[Row]) -> None:
        self._folders: defaultdict[str, dict[str, Row]] = defaultdict(dict)
        for row in sorted(rows, key=lambda row: -row.position):
            self._folders[row.folder][row.name] = row

    def one(self, folder: str, name: str) -> Row | None:
        return self._folders[folder].get(name)

    def latest(self, folder: str, before: float, most: int) -> list[Row]:
        return [row for row in self._folders[folder].values() if row.position < before][:most]


def _documents(rows: list[Any]) -> Documents:
    return Documents(RowsInMemory([Row(*row) for row in rows]), time.time(), SystemRandom())


def add_saved(documents: Documents, token: str, saved_token: str, rows: list[Any]) -> restoring.Restored:
    """A browser can lose the player's token and keep the documents, so the player may have to be made."""
    saved = _documents(rows)
    owner = players.signed_in(saved, [codes.hashed(saved_token)])
    players.create(documents, {"name": owner["name"], "mark": owner["mark"], "token": token})
    return restoring.add_circles(documents, players.signed_in(documents, [codes.hashed(token)]), saved, owner)


async def answer(device: Device, rows: list[Any], token: str, call: str, given: list[Any]) -> dict[str, Any]:
    """`call` is `addSaved`, or names a method of `CircleHost` in the page."""
    documents = _documents(rows)
    value = await _value(device, documents, token, call, given)
    return {"value": value, "writes": documents.writes()}


async def _value(device: Device, documents: Documents, token: str, call: str, given: list[Any]) -> object:
    if call == "createPlayer":
        return players.create(documents, given[0])
    if call == "addSaved":
        return add_saved(documents, token, *given)
    player = players.signed_in(documents, [codes.hashed(token)])
    match call, given:
        case "me", []:
            return views.me(documents, player, "")
        case "exportMe", []:
            return players.everything_about(documents, player)
        case "aboutMe", [{"type": "follow"} as command]:
            outcome = await _outcome(device, command["table"])
            return following.follow(documents, player, command, outcome, holds_all=True)
        case "aboutMe", [command]:
            return players.obey(documents, player, command)
        case "createCircle", [wanted]:
            edition = device.edition_named(circle_commands.edition_wanted(wanted["usual"]))
            return circle_commands.create(documents, player, wanted, edition)
        case "circle", [circle_id, season, before]:
            return views.circle_info(documents, player, circle_id, season, before, "")
        case "aboutCircle", [circle_id, command]:
            usual = command.get("usual")
            board = device.edition_named(circle_commands.edition_wanted(usual)) if usual else None
            return circle_commands.obey(documents, player, circle_id, command, board)
    raise TypeError(f"no call {call!r}")


async def _outcome(device: Device, table_id: str) -> Outcome:
    """It has the game's review if that has been made."""
    outcome = Outcome.of(table_id, await device.history.open(table_id))
    if not outcome.places:
        return outcome
    outcome = outcome.with_log(await device.history.log(table_id))
    review = await device.reviews.kept(table_id, outcome.started.game.last_hash)
    return outcome.with_review(review) if review else outcome
