"""What a table, the simulator and the environments need of a game beyond its public methods."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from dorehami.engine.core import views
from dorehami.engine.core.chance import Chance
from dorehami.game import records
from dorehami.game.game import Game
from dorehami.game.loaded import LoadedEdition, edition_from_data, load_edition
from dorehami.game.reach import reach
from dorehami.game.shapes import OwnView


def start(
    edition: str | dict[str, Any] | LoadedEdition,
    players: Sequence[str],
    options: Mapping[str, Any] | None,
    chance: Chance,
    position: Mapping[str, Any] | None = None,
    rules: int | None = None,
) -> Game:
    """Starts a game on checked edition data, with any source of chance.

    A stored game passes the version of the `rules` that it began under. A new game gets the newest.
    """
    version = records.RULES if rules is None else rules
    loaded = edition_from_data(edition) if isinstance(edition, dict) else edition
    loaded = loaded if isinstance(loaded, LoadedEdition) else load_edition(loaded)
    if position is None:
        return Game._begin(loaded, version, players, options, chance)
    seats = [{"name": name, **facts} for name, facts in zip(players, position["players"], strict=True)]
    return Game._resume(loaded, version, {"options": options, **position, "players": seats}, chance)


def own_view(game: Game, seat: int | None) -> OwnView:
    """The part of a view that differs by seat. A table makes the rest once for all its seats."""
    own = cast(OwnView, views.own_view(game._state, game._seat(seat)))
    own["reach"] = reach(game._state) if "roll" in own["legal"] else []
    return own


def forget_moves(game: Game) -> None:
    """Drops the history of a game whose host keeps it. `last_hash` still holds, but `record` does not."""
    game._moves, game._hashes, game._expected_times = [], game._hash_chain()[-1:], {}
