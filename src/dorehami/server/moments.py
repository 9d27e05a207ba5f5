"""A finished game at any of its moves: to look at, or to play on from."""

import asyncio
from typing import Any, cast

from dorehami import Game
from dorehami.game.records import Move
from dorehami.game.shapes import GameEvent, View
from dorehami.lab.review.shapes import Moment
from dorehami.server.errors import Refuse
from dorehami.server.play import Play
from dorehami.server.table import Table, record_of

_GAMES_KEPT = 16


def finished(table: Table) -> Play:
    if table.play is None or table.phase != "over":
        raise Refuse("not_over")
    return table.play


class Moments:
    """Keeps the last few games rewound, since whoever asks for one moment soon asks for the next."""

    def __init__(self) -> None:
        self._rewound: dict[str, tuple[Game, list[Move]]] = {}

    async def at(self, table: Table, move: int) -> Moment:
        return await asyncio.to_thread(_moment, *await self._rewind(table, move), move)

    async def position(self, table: Table, move: int) -> dict[str, Any]:
        """The start of the turn that is under way after this move. Its decks are in no real order."""
        game, moves = await self._rewind(table, move)
        return await asyncio.to_thread(_last_position, game, moves[:move])

    async def _rewind(self, table: Table, move: int) -> tuple[Game, list[Move]]:
        last_hash = finished(table).game.last_hash
        kept = self._rewound.pop(last_hash, None)
        game, moves = kept or await asyncio.to_thread(Game.rewound, await record_of(table.store, table.id))
        self._rewound[last_hash] = game, moves
        if len(self._rewound) > _GAMES_KEPT:
            del self._rewound[next(iter(self._rewound))]
        if move > len(moves):
            raise Refuse("not_found", f"The game has {len(moves)} moves.")
        return game.copy(), moves


def _moment(game: Game, moves: list[Move], move: int) -> Moment:
    events = game.opening
    for played in moves[:move]:
        events = game.play_again(played)
    return {
        "move": move,
        "moves": len(moves),
        "seat": moves[move - 1].seat if move else None,
        "action": moves[move - 1].action if move else "start",
        "events": cast(list[GameEvent], events),
        "view": cast(View, game.view(None)),
    }


def _last_position(game: Game, moves: list[Move]) -> dict[str, Any]:
    position, target = game.position(), game.view(None).get("cups_to_win")
    for move in moves:
        if any(event["code"] == "turn_began" for event in game.play_again(move)) and not game.winners:
            began = game.position()
            # A position cannot say that the game was extended, so a winner's cups do not fit in one.
            if target is None or all(len(player["cups"]) < target for player in began["players"]):
                position = began
    return position | {"decks": {name: sorted(cards) for name, cards in position["decks"].items()}}
