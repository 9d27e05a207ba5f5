"""What actions would do, found by playing them on a copy, so that a page need not know the rules."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from dorehami.engine.actions import GOTO, MORTGAGE, MOVE, OFFER, SELL, Action
from dorehami.engine.bitsets import includes
from dorehami.engine.core import playing, trades, views
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.state import State
from dorehami.engine.errors import IllegalAction
from dorehami.game.game import Game

_PAYMENTS = ("paid", "owes")
# What follows one of these events depends on dice or cards that nobody knows yet.
_CHANCE = ("rolled", "drew")


def landings(game: Game, seat: int) -> dict[str, list[dict[str, Any]]]:
    """For each square that the seat may choose to move to, the payments that are certain to follow."""
    found = {}
    for action in game.legal_actions(seat):
        if action.verb in (MOVE, GOTO):
            certain = takewhile(
                lambda event: event["code"] not in _CHANCE, game.sample(0).apply(seat, action)
            )
            found[str(action)] = [event for event in certain if event["code"] in _PAYMENTS]
    return found


def preview(game: Game, seat: int, actions: Sequence[str]) -> dict[str, Any]:
    """The cash that each action would bring, and the deeds after them all.

    The actions are sales and mortgages, or one offer, which is taken as accepted. One that cannot be played
    is left out.
    """
    trial = game._state.copy(Seeded(0))
    me, steps = trial.players[seat], []
    for text in actions:
        action, cash_before = Action.parse(text), me.cash
        if action.verb is OFFER and len(actions) == 1:
            played = _exchange(trial, seat, action)
        elif action.verb in (SELL, MORTGAGE):
            if played := not playing.refusal(trial, seat, action):
                playing.play(trial, seat, action)
        else:
            raise IllegalAction("malformed")
        if played:
            steps.append({"action": text, "cash": me.cash - cash_before})
    return {"steps": steps, "deeds": views.view(trial, seat)["deeds"]}


def _exchange(trial: State, seat: int, action: Action) -> bool:
    """Only the deeds must be in the right hands, since a draft is previewed before its terms are complete."""
    if action.number == seat or action.number >= len(trial.players):
        return False
    offer = trades.proposed(trial, seat, action)
    sides = (offer.by, offer.give), (offer.to, offer.get)
    if not all(includes(trial.players[owner].deeds, side.deeds) for owner, side in sides):
        return False
    trades.exchange(trial, offer)
    # The open decision, such as a match, may rest on a deed that has just changed hands.
    trial.stack = []
    trial.find_pending()
    return True
