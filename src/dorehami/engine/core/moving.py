"""Moving a token."""

from dorehami.engine.core.board import CARD
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import TO_DRAW


def move(state: State, player: Player, steps: int, why: str) -> None:
    """Moves forward or back, and resolves the square.

    A card is drawn from the stack, not from here, so that a long chain of cards makes no deep chain of calls.
    """
    walk(state, player, steps, why)
    if state.board.squares[player.at].kind is CARD:
        state.stack.append(TO_DRAW)
    else:
        state.land(player)


def walk(state: State, player: Player, steps: int, why: str) -> None:
    """Moves without resolving the square. G3: only moving forward pays the salary."""
    size, target = state.board.size, player.at + steps
    passes_start = target >= size
    if passes_start or target < 0:
        target %= size
    if state.emits_events:
        _emit_move(state, player, target, steps, why)
    player.at = target
    if passes_start:
        state.pay_salary(player)


def send(state: State, player: Player, target: int, why: str = "sent") -> None:
    """G3: a player who is sent straight to a square draws no salary."""
    if state.emits_events:
        _emit_move(state, player, target, 0, why)
    player.at = target


def _emit_move(state: State, player: Player, target: int, steps: int, why: str) -> None:
    where = {"origin": player.at, "square": target, "steps": steps}
    state.events.append({"code": "moved", "seat": player.seat, **where, "why": why})
