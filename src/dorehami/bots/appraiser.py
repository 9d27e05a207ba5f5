"""What things are worth in money to a club player. Each game fills in its own."""

from typing import Final, final

from dorehami.engine.core.board import Square
from dorehami.engine.core.state import Player, State


@final
class Swap:
    """The deeds of a trade, before its cash is settled."""

    def __init__(self, rival: Player, give: int, get: int) -> None:
        self.rival: Final = rival
        self.give: Final = give
        self.get: Final = get


class Appraiser:
    def __init__(self, state: State, unit: float, token_worth: float) -> None:
        self.state: Final = state
        self.unit: Final = unit  # an average deed's price, so that no rule of thumb names an amount
        self.token_worth: Final = token_worth

    def worth(self, deeds: int, cash: int) -> float:
        raise NotImplementedError

    def swaps(self, player: Player) -> list[Swap]:
        """The few trades that are worth pricing."""
        raise NotImplementedError

    def reserve(self, player: Player) -> int:
        """The cash to keep in hand."""
        raise NotImplementedError

    def completes_set(self, held: int, gets: int) -> bool:
        for group in self.state.board.groups:
            if gets & group.set and (held | gets) & group.set == group.set:
                return True
        return False

    def worth_after(self, player: Player, gives: int, gets: int, paid: int) -> float:
        cash = player.cash - paid - self.state.transfer_cost(gets)
        return self.worth(player.deeds & ~gives | gets, cash)

    def gain(self, player: Player, gives: int, gets: int, paid: int) -> float:
        return self.worth_after(player, gives, gets, paid) - self.worth(player.deeds, player.cash)

    def deed_limit(self, player: Player, deed: Square) -> float:
        """The most to pay the bank: the deed's use here, and a part of the use that a rival is denied."""
        denied = 0.0
        for other in self.state.players:
            if other is not player and other.deeds & deed.set:
                denied = max(denied, self.gain(other, 0, deed.bit, deed.price))
        return 1.1 * deed.price + 0.5 * max(0.0, self.gain(player, 0, deed.bit, deed.price)) + 0.3 * denied
