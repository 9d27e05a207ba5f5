"""What a player did at a decision, and what else they could have done."""

from collections.abc import Sequence
from typing import NamedTuple

from dorehami.bots.levels import create_policy
from dorehami.bots.memory import Memory
from dorehami.bots.sampled_chances import SampledChances
from dorehami.engine.actions import (
    ACCEPT,
    BAIL,
    BID,
    BUILD,
    BUY,
    DECLINE,
    END,
    ENTER,
    MORTGAGE,
    OFFER,
    PASS,
    PAY,
    PLAY_CARD,
    REJECT,
    RESIGN,
    ROLL,
    SELL,
    STAR,
    UNMORTGAGE,
    WITHDRAW,
    Action,
)
from dorehami.engine.core import playing
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.state import State
from dorehami.game.records import Move

_RAISING = (SELL, MORTGAGE)
_PURPOSES = (BUY, BID, BUILD, UNMORTGAGE, PAY, BAIL, ENTER, STAR, OFFER)
_SAMPLES = 48
_MOST_STEPS = 200


class Option(NamedTuple):
    """`actions` are the player's own: any that raise cash, and then what for. `line` is what is played."""

    actions: tuple[Action, ...]
    line: tuple[tuple[int, Action], ...]

    @classmethod
    def of(cls, seat: int, *actions: Action) -> "Option":
        return cls(actions, tuple((seat, action) for action in actions))

    def texts(self) -> list[str]:
        return [str(action) for action in self.actions]


def estimate(state: State, seat: int, option: Option) -> float:
    """The seat's chance after this option, as the network sees it."""
    estimator = SampledChances(state.board.game)
    if not option.line:
        return estimator.chances(state, _SAMPLES)[seat]
    trial, (mover, last) = state.copy(Seeded(0)), option.line[-1]
    for step in option.line[:-1]:
        playing.play(trial, *step)
    if last.verb is ROLL:  # The network judges a game that is about to roll.
        return estimator.chances(trial, _SAMPLES)[seat]
    return estimator.chances(trial, _SAMPLES, mover, last)[seat]


def played(seat: int, moves: Sequence[Move], first: int) -> Option:
    """The move at this index. One that raises cash is followed as far as what the cash was for."""
    actions = [Action.parse(moves[first].action)]
    for move in moves[first + 1 : first + _MOST_STEPS]:
        if actions[-1].verb not in _RAISING or move.seat != seat:
            break
        if (action := Action.parse(move.action)).verb not in (*_RAISING, *_PURPOSES):
            break
        actions.append(action)
    return Option.of(seat, *actions)


def hards(state: State, seat: int) -> Option:
    """What `hard` would do, short of trading, followed in the same way."""
    trial, actions = state.copy(Seeded(0)), list[Action]()
    trial.offers, memory = [], Memory(0)
    memory.no_offers_before_turn = state.turns + 1
    bot = create_policy("hard", trial, seat, memory)
    while seat in trial.waiting() and len(actions) < _MOST_STEPS:
        action = bot.choose()
        if action.verb is OFFER or (actions and action.verb not in (*_RAISING, *_PURPOSES)):
            break
        actions.append(action)
        if action.verb not in _RAISING:
            break
        playing.play(trial, seat, action)
    return Option.of(seat, *actions)


def opposite(state: State, seat: int, action: Action) -> Option | None:
    """The other answer, where a decision has two, or holding back from what the action spends."""
    verb, others = action.verb, list[Action]()
    if verb in (ACCEPT, REJECT):
        others = [Action(REJECT if verb is ACCEPT else ACCEPT, action.number)]
    elif verb in (BUY, DECLINE):
        others = [(DECLINE if verb is BUY else BUY).action]
    elif verb is BID:
        others = [PASS.action]
    elif verb is ENTER:
        others = [Action(ENTER, action.number, token="" if action.token else "star")]
    elif verb in (BUILD, STAR, BAIL, PLAY_CARD):
        others = [ROLL.action, END.action]
    return next((Option.of(seat, each) for each in others if not playing.refusal(state, seat, each)), None)


def all_at(state: State, seat: int) -> list[Option]:
    """The single actions that answer the open decision."""
    aside = (*_RAISING, ACCEPT, REJECT, WITHDRAW, RESIGN)
    return [Option.of(seat, each) for each in playing.legal_actions(state, seat) if each.verb not in aside]
