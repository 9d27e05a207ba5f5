"""A finished game at any of its moves: to look at, or to play on from."""

from collections.abc import Mapping
from typing import Any, cast

from dorehami import Game
from dorehami.game.records import Move
from dorehami.game.shapes import GameEvent, View
from dorehami.table.counter_offers import mark_counter_offers
from dorehami.table.protocol.messages import Moment
from dorehami.table.protocol.refusals import Refuse


class Moments:
    def __init__(self, record: Mapping[str, Any]) -> None:
        self._start, self._moves = Game.rewound(record)

    def at(self, move: int) -> Moment:
        game, moves = self._start.copy(), self._first(move)
        events = game.opening
        for played in moves:
            events = game.play_again(played)
        view = cast(View, game.view(None))
        return {
            "move": move,
            "moves": len(self._moves),
            "seat": moves[-1].seat if moves else None,
            "action": moves[-1].action if moves else "start",
            "events": mark_counter_offers(cast(list[GameEvent], events), view["offers"]),
            "view": view,
        }

    def position(self, move: int) -> dict[str, Any]:
        """Gives the start of the turn that is under way after this move. Its decks are in no real order."""
        game = self._start.copy()
        position, target = game.position(), game.view(None).get("cups_to_win")
        for played in self._first(move):
            if any(event["code"] == "turn_began" for event in game.play_again(played)) and not game.winners:
                began = game.position()
                # A position cannot say that the game was extended, so a winner's cups do not fit in one.
                if target is None or all(len(player["cups"]) < target for player in began["players"]):
                    position = began
        return position | {"decks": {name: sorted(cards) for name, cards in position["decks"].items()}}

    def _first(self, count: int) -> list[Move]:
        if count > len(self._moves):
            raise Refuse("not_found", f"The game has {len(self._moves)} moves.")
        return self._moves[:count]
