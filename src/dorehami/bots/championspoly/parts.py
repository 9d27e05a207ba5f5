"""The parts that Championspoly supplies to the bots."""

from typing import final

from dorehami.bots.base_bot import BaseBot
from dorehami.bots.championspoly.easy import EasyBot
from dorehami.bots.championspoly.features import features
from dorehami.bots.championspoly.hard import HardBot
from dorehami.bots.championspoly.medium import MediumBot
from dorehami.bots.game_parts import GameParts
from dorehami.bots.memory import Memory
from dorehami.engine.actions import BAIL, END, ENTER, Action
from dorehami.engine.championspoly.state import ChampionspolyState


@final
class ChampionspolyParts(GameParts[ChampionspolyState]):
    def easy(self, state: ChampionspolyState, seat: int, memory: Memory) -> BaseBot:
        return EasyBot(state, seat, memory)

    def medium(self, state: ChampionspolyState, seat: int, memory: Memory) -> BaseBot:
        return MediumBot(state, seat, memory)

    def hard(self, state: ChampionspolyState, seat: int, memory: Memory) -> BaseBot:
        return HardBot(state, seat, memory)

    def features(self, state: ChampionspolyState) -> list[list[float]]:
        return features(state)

    def hint_reason(self, state: ChampionspolyState, seat: int, action: Action) -> str:
        if action.verb is ENTER:
            return "use_star" if action.token else "save_star"
        if action.verb is END and state.may_roll:
            return "miss_turn"
        return "play_on" if action.verb is BAIL else ""
