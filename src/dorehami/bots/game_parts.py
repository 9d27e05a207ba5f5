"""What each game must supply to the bots."""

from typing import Any, Generic, TypeVar

from dorehami.bots.base_bot import BaseBot
from dorehami.bots.memory import Memory
from dorehami.engine.actions import Action
from dorehami.engine.core.state import State

S = TypeVar("S", bound=State)


class GameParts(Generic[S]):
    def easy(self, state: S, seat: int, memory: Memory) -> BaseBot:
        raise NotImplementedError

    def medium(self, state: S, seat: int, memory: Memory) -> BaseBot:
        raise NotImplementedError

    def hard(self, state: S, seat: int, memory: Memory) -> BaseBot:
        raise NotImplementedError

    def features(self, state: S) -> list[list[float]]:
        """The neural network's inputs, with a row for each player who is not out."""
        raise NotImplementedError

    def hint_reason(self, state: S, seat: int, action: Action) -> str:
        """The reason for a hint, where this game has its own. Otherwise it is empty."""
        raise NotImplementedError

    def built_squares(self, state: S) -> int:
        """The set of squares that have buildings."""
        return 0

    def sets_to_build_on(self, state: S) -> list[int]:
        return []

    def level_plans(self, state: S, seat: int) -> dict[str, list[dict[str, Any]]]:
        """For each of the seat's whole sets, what it takes to build it up to each level."""
        return {}

    def build_plans(self, state: S, seat: int) -> dict[str, list[dict[str, Any]]]:
        """The buildings that the seat could put up now, in order, by the name of their set."""
        return {}
