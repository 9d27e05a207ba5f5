"""Which of a banker's moves an undo takes back, and which a redo plays again."""

from dorehami.table.draft import Draft
from dorehami.table.played_game import UNDO, PlayedGame, Undoable, by_the_table
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.state import TableState


def to_undo(table: TableState, play: PlayedGame) -> Undoable | None:
    """Once the clock has run out, its `time` is passed over: it would only be called again."""
    time_is_up = table.time_is_up_in(play) <= 0
    return next(
        (last for last in reversed(play.undoable) if not time_is_up or last.move["action"] != "time"), None
    )


def to_redo(play: PlayedGame) -> Undoable | None:
    """An extension is not played again this way, because only the host may ask for one."""
    if not play.redoable or (move := play.redoable[-1].move)["action"] == "extend":
        return None
    return None if play.game.refusal(move["seat"], move["action"]) else play.redoable[-1]


def undo(table: TableState, draft: Draft, seat: int) -> None:
    play = draft.edit_play()
    if (target := to_undo(table, play)) is None:
        raise Refuse("cannot_undo")
    while not play.redoable or play.redoable[-1] is not target:
        draft.move(by_the_table(UNDO, seat))
    if play.can_call_time() and table.time_is_up_in(play) <= 0:
        draft.move(by_the_table("time"))


def redo(draft: Draft) -> None:
    if (undone := to_redo(draft.started)) is None:
        raise Refuse("cannot_redo")
    move = undone.move.copy()
    move.pop("key", None)
    move.pop("expects", None)
    move["redoes"] = undone.info["seq"]
    draft.move(move)
