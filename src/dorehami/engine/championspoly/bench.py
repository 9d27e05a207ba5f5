"""Being benched in the Locker Room (C14)."""

from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.moving import send
from dorehami.engine.core.state import Player


def bench(state: ChampionspolyState, player: Player) -> None:
    """It also cancels a further roll that a card has given."""
    state.benched[player.seat] = True
    state.may_roll = False
    state.emit("benched", player.seat)


def send_to_bench(state: ChampionspolyState, player: Player) -> None:
    send(state, player, state.board.locker_room)
    bench(state, player)
