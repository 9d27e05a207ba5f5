"""Cups and their matches (C8 to C13)."""

from typing import Any, Final, final

from dorehami.engine.bitsets import includes, overlaps
from dorehami.engine.championspoly.board import ChampionspolySquare
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import half
from dorehami.engine.core.money import charge, transfer
from dorehami.engine.core.state import ALLOWED, Player
from dorehami.engine.core.steps import BANK, NOBODY, Step, seat_or_none
from dorehami.engine.core.turns import step_refusal, win


@final
class Entry:
    def __init__(self, seat: int, club: ChampionspolySquare, star: bool, dice: list[int]) -> None:
        self.seat: Final = seat
        self.club: Final = club
        self.star: Final = star
        self.dice: Final = dice
        self.total: Final[int] = sum(dice)

    def facts(self) -> dict[str, Any]:
        club, dice = self.club.index, self.dice.copy()
        return {"seat": self.seat, "square": club, "star": self.star, "dice": dice, "total": self.total}


@final
class Match(Step):
    """One entrant's go at a match. The next entrant's go then takes its place on the stack."""

    def __init__(self, cup: ChampionspolySquare, entrants: list[int], entries: list[Entry], fee: int) -> None:
        super().__init__(entrants[len(entries)], "match")
        self.cup: Final = cup
        self.entrants: Final = entrants
        self.entries: Final = entries
        self.fee: Final = fee

    def facts(self) -> dict[str, Any]:
        entries = [entry.facts() for entry in self.entries]
        return {
            "square": self.cup.index,
            "entrants": self.entrants.copy(),
            "entries": entries,
            "fee": self.fee,
        }


def fee_for(state: ChampionspolyState, cup: ChampionspolySquare, seat: int) -> int:
    """C11: the bank covers the fee of the cup's holder, unless the holder is the lander."""
    return 0 if state.owners[cup.index] == seat and seat != state.mover.seat else cup.fee


def can_enter(state: ChampionspolyState, cup: ChampionspolySquare, clubs: int, cash: int, fee: int) -> bool:
    """C9: an entrant needs an eligible club, and must be able to raise the fee by selling all the others."""
    if not overlaps(clubs, cup.clubs):
        return False
    if cash >= fee:
        return True
    kept = min([club.half for club in state.board.squares_in(clubs & cup.clubs)])
    return cash + state.raisable(clubs) - kept >= fee


def sole_owner(state: ChampionspolyState, cup: ChampionspolySquare) -> int:
    """C8: who owns all three of a cup that is open to just three clubs."""
    if cup.can_be_closed:
        for player in state.players:
            if includes(player.deeds, cup.clubs):
                return player.seat
    return NOBODY


def land_on_cup(state: ChampionspolyState, lander: Player, cup: ChampionspolySquare) -> None:
    seat, owner = lander.seat, sole_owner(state, cup)
    if owner == seat:
        transfer(state, BANK, seat, half(cup.prize, state.board.note), "half_prize", cup.index)
    elif owner != NOBODY:
        charge(state, seat, owner, half(cup.prize, state.board.note), "half_prize", cup.index)
    elif not can_enter(state, cup, lander.deeds, lander.cash, cup.fee):
        state.emit("no_match", seat, cup.index, "not_entrant")
        if state.emits_events and overlaps(lander.deeds, cup.clubs):
            state.events[-1]["amount"] = cup.fee
    else:
        rivals = [
            other.seat
            for other in state.others(seat)
            if can_enter(state, cup, other.deeds, other.cash, fee_for(state, cup, other.seat))
        ]
        if rivals:
            state.emit("match_began", seat, cup.index)
            state.push(Match(cup, [*rivals, seat], [], fee_for(state, cup, rivals[0])))
        else:
            state.emit("no_match", seat, cup.index, "alone")


def enter_refusal(state: ChampionspolyState, player: Player, club: ChampionspolySquare, star: bool) -> str:
    match = state.pending
    if not isinstance(match, Match) or match.seat != player.seat:
        return step_refusal(state, player, isinstance(match, Match))
    if not player.owns(club):
        return "not_yours"
    if not club.is_in(match.cup.clubs):
        return "not_eligible"
    if star and not state.stars[player.seat]:
        return "no_star"
    return ALLOWED if player.cash >= match.fee else "short_of_cash"


def enter(state: ChampionspolyState, match: Match, club: ChampionspolySquare, star: bool) -> None:
    """C10: the entrant pays the fee, and rolls a die for each star and one for the token."""
    seat, cup = match.seat, match.cup
    entry = Entry(seat, club, star, _throw(state, seat, club.stars + 1 if star else club.stars, "match"))
    if match.fee:
        transfer(state, seat, BANK, match.fee, "fee", cup.index)
    if star:
        state.stars[seat] -= 1
    if state.emits_events:
        state.events.append({"code": "entered", **entry.facts()})
    entries = [*match.entries, entry]
    if len(entries) < len(match.entrants):
        state.push(Match(cup, match.entrants, entries, fee_for(state, cup, match.entrants[len(entries)])))
    else:
        _award(state, cup, _champion(state, entries))


def _throw(state: ChampionspolyState, seat: int, dice: int, why: str) -> list[int]:
    state.chance.expect(seat, dice, why)
    return [state.chance.die() for _ in range(dice)]


def _champion(state: ChampionspolyState, entries: list[Entry]) -> int:
    """C13: those tied at the top roll their clubs' stars again, in the same order."""
    while True:
        best = max([entry.total for entry in entries])
        tied = [entry for entry in entries if entry.total == best]
        if len(tied) == 1:
            return tied[0].seat
        entries = [Entry(e.seat, e.club, False, _throw(state, e.seat, e.club.stars, "tie")) for e in tied]
        if state.emits_events:
            state.events += [{"code": "replayed", **entry.facts()} for entry in entries]


def _award(state: ChampionspolyState, cup: ChampionspolySquare, seat: int) -> None:
    if state.emits_events:
        holder = seat_or_none(state.owners[cup.index])
        state.events.append({"code": "cup_won", "seat": seat, "square": cup.index, "holder": holder})
    transfer(state, BANK, seat, cup.prize, "prize", cup.index)
    state.owners[cup.index] = seat
    state.changes += 1
    if len(state.cups(seat)) >= state.cups_to_win:
        win(state, [seat], "cups")  # C2: holding this many cups wins the game.
