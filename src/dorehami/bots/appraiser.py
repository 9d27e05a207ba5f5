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


class Appraisal:
    """What some deeds are worth beside any amount of cash."""

    def __init__(self, value: float) -> None:
        self.value: Final = value

    def worth(self, cash: int) -> float:
        return self.value + cash


class Appraiser:
    def __init__(self, state: State, unit: float, token_worth: float) -> None:
        self.state: Final = state
        self.unit: Final = unit  # an average deed's price, so that no rule of thumb names an amount
        self.token_worth: Final = token_worth
        self.standings: list[Appraisal | None] = []
        self.standings_at = -1

    def appraise(self, deeds: int) -> Appraisal:
        raise NotImplementedError

    def swaps(self, player: Player) -> list[Swap]:
        """The few trades that are worth pricing."""
        raise NotImplementedError

    def lots(self, player: Player) -> list[int]:
        """The player's deeds, in the parcels in which they are worth trading."""
        raise NotImplementedError

    def is_worth_a_look(self, player: Player, swap: Swap) -> bool:
        return swap.give | swap.get != 0

    def reserve(self, player: Player) -> int:
        """The cash to keep in hand."""
        raise NotImplementedError

    def completes_set(self, held: int, gets: int) -> bool:
        for group in self.state.board.groups:
            if gets & group.set and (held | gets) & group.set == group.set:
                return True
        return False

    def standing(self, player: Player) -> float:
        if self.standings_at != self.state.changes:
            self.standings, self.standings_at = [None] * len(self.state.players), self.state.changes
        appraisal = self.standings[player.seat]
        if appraisal is None:
            appraisal = self.standings[player.seat] = self.appraise(player.deeds)
        return appraisal.worth(player.cash)

    def gain(self, player: Player, gives: int, gets: int, paid: int) -> float:
        cash = player.cash - paid - self.state.transfer_cost(gets)
        return self.appraise(player.deeds & ~gives | gets).worth(cash) - self.standing(player)

    def deed_limit(self, player: Player, deed: Square) -> float:
        """The most to pay the bank: the deed's use here, and a part of the use that a rival is denied."""
        denied = 0.0
        for other in self.state.players:
            if other is not player and other.deeds & deed.set:
                denied = max(denied, self.use_of(other, deed))
        return 1.1 * deed.price + 0.5 * max(0.0, self.use_of(player, deed)) + 0.3 * denied

    def use_of(self, player: Player, deed: Square) -> float:
        """What buying it at the printed price would gain."""
        return self.gain(player, 0, deed.bit, deed.price)
