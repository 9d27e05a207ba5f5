"""One game played by move numbers: what both environments share."""

from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dorehami.bots import arena
from dorehami.engine import setup, validate
from dorehami.engine.actions import ACCEPT, BID, MOVE, REJECT, Action
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.rules import FEWEST_PLAYERS, MOST_PLAYERS
from dorehami.engine.core.steps import Auction
from dorehami.engine.monopoly.steps import Bus
from dorehami.game import hosting
from dorehami.game.loaded import load_edition
from dorehami.lab.trial import MOST_ROUNDS, usual_time
from dorehami.rl.moves import Draft, Move, moves_of

# Past these, in one turn, a seat has only the moves that take the game on, so that every episode ends.
SIDE_MOVES = 40
OFFERS = 2
ON_THE_SIDE = {"build", "sell", "mortgage", "unmortgage", "pick", "cash", "token", "offer"}


class Rules:
    """What all the episodes of one environment have in common."""

    def __init__(
        self,
        edition: str | PathLike[str],
        players: int,
        options: dict[str, Any] | None,
        time_after: int | None,
    ) -> None:
        self.edition = load_edition(edition)
        self.players = validate.number(players, "players", FEWEST_PLAYERS, MOST_PLAYERS)
        self.options = setup.checked_options(self.edition.board, options, players)
        self.time_after = usual_time(self.edition.board) if time_after is None else time_after
        self.moves = moves_of(self.edition.board, players)
        self.numbers = {move: number for number, move in enumerate(self.moves)}
        deeds = self.edition.board.deeds
        self.unit = max(1, sum(deed.price for deed in deeds) // max(1, len(deeds)))


class Episode:
    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        names = [f"player_{seat}" for seat in range(rules.players)]
        self.game = hosting.start(rules.edition, names, rules.options, Seeded(seed))
        self.state = self.game._state
        self.keeper = arena.Timekeeper(self.state, rules.time_after, MOST_ROUNDS)
        self.going = True
        self._begin_turn()
        self._carry_on()

    def _begin_turn(self) -> None:
        self.turn = self.state.turns
        self.drafts = [Draft() for _ in self.state.players]
        self.side_moves = [0] * self.rules.players
        self.offers = [0] * self.rules.players

    def _carry_on(self) -> None:
        self._open: dict[int, Action | None] | None = None
        self.going = self.keeper.goes_on(self.state)
        if self.going and self.keeper.calls_time(self.state):
            self.game.apply(None, "time")
        if self.state.turns != self.turn:
            self._begin_turn()

    @property
    def seat(self) -> int:
        return arena.next_seat(self.state)

    def open_moves(self) -> dict[int, Action | None]:
        """Each move that `seat` has now, with its action, or None for a step in a draft."""
        if self._open is None:
            found = self._answers() if self.state.offers else self._own_moves()
            self._open = {self.rules.numbers[move]: action for move, action in found.items()}
        return self._open

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(len(self.rules.moves), np.int8)
        if self.going and seat == self.seat:
            mask[list(self.open_moves())] = 1
        return mask

    def _answers(self) -> dict[Move, Action | None]:
        actions = (Action(verb, self.state.offers[0].by) for verb in (REJECT, ACCEPT))
        return {Move(a.verb.word): a for a in actions if not self.game.refusal(self.seat, a)}

    def _own_moves(self) -> dict[Move, Action | None]:
        state, seat, step = self.state, self.seat, self.state.pending
        found: dict[Move, Action | None] = {}
        for action in self.game.legal_actions(seat):
            word = action.verb.word + ("-star" if action.token else "")
            if isinstance(step, Auction) and action.verb is BID:
                found |= self._bids(step)
            elif isinstance(step, Bus) and action.verb is MOVE:
                found[Move(word, step.moves.index(action.number))] = action
            elif word != "resign":
                found[Move(word, action.number if action.verb.takes_number else None)] = action
        if self.side_moves[seat] < SIDE_MOVES:
            may_offer = state.pending.allows_trading and self.offers[seat] < OFFERS
            return found | self._draft_moves() if may_offer else found
        needed = {move: action for move, action in found.items() if move.word not in ON_THE_SIDE}
        return needed or found  # a debtor or an entrant may still have to sell

    def _bids(self, auction: Auction) -> dict[Move, Action | None]:
        note, cash = self.state.board.note, self.state.players[self.seat].cash
        rises = (move for move in self.rules.moves if move.word == "bid")
        bids = {
            m: auction.least + auction.square.price * (m.number or 0) // 100 // note * note for m in rises
        }
        return {move: Action(BID, bid) for move, bid in bids.items() if bid <= cash}

    def _draft_moves(self) -> dict[Move, Action | None]:
        state, seat, draft = self.state, self.seat, self.drafts[self.seat]
        owned = state.board.every_deed & ~state.unowned() | draft.deeds
        found: dict[Move, Action | None] = {
            Move("pick", deed.index): None for deed in state.board.squares_in(owned)
        }
        found |= {move: None for move in self.rules.moves[-self.rules.players - 5 :] if move.word != "offer"}
        for seats_on in range(1, self.rules.players) if draft != Draft() else ():
            offer = draft.offer(state, seat, (seat + seats_on) % self.rules.players)
            if not self.game.refusal(seat, offer):
                found[Move("offer", seats_on)] = offer
        return found

    def play(self, number: int) -> None:
        seat, open_moves = self.seat, self.open_moves()
        if number not in open_moves:
            raise ValueError(f"move {number} is not open now: see the action mask")
        (word, amount), action, draft = self.rules.moves[number], open_moves[number], self.drafts[seat]
        self.side_moves[seat] += word in ON_THE_SIDE
        if word == "offer":
            self.offers[seat], self.drafts[seat] = self.offers[seat] + 1, Draft()
        if action is not None:
            self.apply(seat, action)
            return
        assert amount is not None
        if word == "pick":
            draft.deeds ^= 1 << amount
        elif word == "cash":
            note = self.state.board.note
            draft.cash += (
                max(1, self.rules.unit * abs(amount) // 100 // note) * note * (1 if amount > 0 else -1)
            )
        else:
            draft.tokens += amount
        self._open = None

    def apply(self, seat: int, action: Action | str) -> None:
        self.game.apply(seat, action)
        self._carry_on()

    def is_done_for(self, seat: int) -> bool:
        return bool(self.state.winners) or self.state.players[seat].out

    def reward(self, seat: int) -> float:
        """Once it is done for that seat."""
        return 1 / len(self.state.winners) if seat in self.state.winners else -1.0
