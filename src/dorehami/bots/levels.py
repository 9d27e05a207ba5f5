"""Seats a level at a game: the one place in the bots that knows both games."""

from typing import Final

from dorehami.bots.aimless import Aimless
from dorehami.bots.championspoly.easy import Fan
from dorehami.bots.championspoly.hard import Coach
from dorehami.bots.championspoly.medium import Manager
from dorehami.bots.championspoly.scout import Scout
from dorehami.bots.foresight import Foresight
from dorehami.bots.memory import Memory
from dorehami.bots.monopoly.easy import Lodger
from dorehami.bots.monopoly.hard import Tycoon
from dorehami.bots.monopoly.medium import Landlord
from dorehami.bots.monopoly.surveyor import Surveyor
from dorehami.bots.negotiator import Negotiator
from dorehami.bots.policy import Policy, Routine
from dorehami.bots.trader import ENVY, Trader
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.state import State
from dorehami.engine.monopoly.state import MonopolyState

LEVELS: Final = ("random", "easy", "medium", "hard")
STAND_IN: Final = "stand-in"


def _hard(state: State, seat: int, memory: Memory) -> Routine:
    routine: Routine
    if isinstance(state, MonopolyState):
        routine = Tycoon(state, seat, memory, Surveyor(state, 1.0))
    elif isinstance(state, ChampionspolyState):
        routine = Coach(state, seat, memory, Scout(state, 1.0))
    else:
        raise ValueError(f"the bots cannot play {state.board.game}")
    routine.trader = Negotiator(state, routine.me, memory, routine.appraiser, Foresight(state, routine.me))
    return routine


def seat_policy(level: str, state: State, seat: int, memory: Memory) -> Policy:
    if level == "random":
        return Aimless(state, seat, memory)
    if level == "hard":
        return _hard(state, seat, memory)
    easy = level == "easy"
    keenness = 0.4 if easy else 1.0
    routine: Routine
    if isinstance(state, MonopolyState):
        surveyor = Surveyor(state, keenness)
        routine = Lodger(state, seat, memory, surveyor) if easy else Landlord(state, seat, memory, surveyor)
    elif isinstance(state, ChampionspolyState):
        scout = Scout(state, keenness)
        routine = Fan(state, seat, memory, scout) if easy else Manager(state, seat, memory, scout)
    else:
        raise ValueError(f"the bots cannot play {state.board.game}")
    if level != STAND_IN:
        routine.trader = Trader(state, routine.me, memory, routine.appraiser, 0.3 if easy else ENVY)
    return routine
