"""Questions that change nothing: a dry run, a hint, and plans for raising cash and for building."""

from typing import cast

from dorehami.bots import advice
from dorehami.table.commands.call import Call
from dorehami.table.host import Steps, Think
from dorehami.table.played_game import PlayedGame
from dorehami.table.protocol.commands import Advise, Check
from dorehami.table.protocol.messages import Answer, Hint, Plans
from dorehami.table.protocol.refusals import Refuse


def check(call: Call, command: Check) -> Answer:
    call.playing_for(command["seat"])
    if code := call.draft.started.game.refusal(command["seat"], command["action"]):
        raise Refuse(code)
    return {}


def advise(call: Call, command: Advise) -> Steps[Answer]:
    call.playing_for(command["seat"])
    if command["type"] == "hint" and not call.table.room.settings["hints"]:
        raise Refuse("hints_off")
    job, play = _hint if command["type"] == "hint" else _plans, call.draft.edit_play()
    answer: Answer = yield Think(lambda: job(play, command["seat"]))
    return answer


def _hint(play: PlayedGame, seat: int) -> Answer:
    hint = cast(Hint | None, advice.hint(play.game, seat))
    if hint is not None:
        hint["action"] = play.with_offer_id(seat, hint["action"])
    return {"hint": hint}


def _plans(play: PlayedGame, seat: int) -> Answer:
    plans = {"cash": advice.cash_plan(play.game, seat), "build": advice.build_plans(play.game, seat)}
    return {"plans": cast(Plans, plans)}
