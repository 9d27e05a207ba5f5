"""One game played by move numbers, which both environments are built on."""

from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dorehami.bots import self_play
from dorehami.engine import setup, validate
from dorehami.engine.actions import ACCEPT, BID, MOVE, REJECT, RESIGN, Action
from dorehami.engine.bitsets import has, single, without
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.rules import FEWEST_PLAYERS, MOST_PLAYERS
from dorehami.engine.core.steps import Auction
from dorehami.engine.monopoly.steps import Bus
from dorehami.game import hosting
from dorehami.game.loaded import load_edition
from dorehami.lab.simulation.plan import MOST_ROUNDS, default_time_after
from dorehami.rl.games import PARTS
from dorehami.rl.moves import AMOUNT_MOVES, Move, TradeDraft, all_moves

# Past these limits in one turn, a seat has only the moves that take the game on, so every episode ends.
MOST_SIDE_MOVES = 40
MOST_OFFERS = 2
SIDE_MOVES = {"build", "sell", "mortgage", "unmortgage", "pick", "cash", "token", "offer"}


class EnvSettings:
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
        self.time_after = default_time_after(self.edition.board) if time_after is None else time_after
        board = self.edition.board
        self.parts = PARTS[board.game]
        self.moves = all_moves(board, players, self.parts.words, self.parts.numbered_moves(board))
        self.numbers = {move: number for number, move in enumerate(self.moves)}
        deeds = self.edition.board.deeds
        self.average_price = max(1, sum(deed.price for deed in deeds) // max(1, len(deeds)))


class Episode:
    def __init__(self, settings: EnvSettings, seed: int) -> None:
        self.settings = settings
        names = [f"player_{seat}" for seat in range(settings.players)]
        self.game = hosting.start(settings.edition, names, settings.options, Seeded(seed))
        if settings.time_after != self_play.NEVER:
            self.game.expect_time(settings.time_after)
        self.state = self.game._state
        self.progress = self_play.GameProgress(self.state, settings.time_after, MOST_ROUNDS)
        self.in_play = True
        self._begin_turn()
        self._after_action()

    def _begin_turn(self) -> None:
        self.turn = self.state.turns
        self.drafts = [TradeDraft() for _ in self.state.players]
        self.side_moves = [0] * self.settings.players
        self.offers = [0] * self.settings.players

    def _after_action(self) -> None:
        self._legal_moves: dict[int, Action | None] | None = None
        self.in_play = self.progress.continues(self.state)
        if self.in_play and self.progress.should_call_time(self.state):
            self.game.apply(None, "time")
        if self.state.turns != self.turn:
            self._begin_turn()

    @property
    def seat(self) -> int:
        return self_play.next_seat(self.state)

    def legal_moves(self) -> dict[int, Action | None]:
        """Each move that `seat` has now, with its action, or None for a step in a draft."""
        if self._legal_moves is None:
            found = self._answers() if self.state.offers else self._own_moves()
            self._legal_moves = {self.settings.numbers[move]: action for move, action in found.items()}
        return self._legal_moves

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(len(self.settings.moves), np.int8)
        if self.in_play and seat == self.seat:
            mask[list(self.legal_moves())] = 1
        return mask

    def _answers(self) -> dict[Move, Action | None]:
        actions = (Action(verb, self.state.offers[0].by) for verb in (REJECT, ACCEPT))
        return {
            Move(action.verb.word): action for action in actions if not self.game.refusal(self.seat, action)
        }

    def _own_moves(self) -> dict[Move, Action | None]:
        state, seat, step = self.state, self.seat, self.state.pending
        found: dict[Move, Action | None] = {}
        for action in self.game.legal_actions(seat):
            word = action.verb.word + ("-star" if action.token else "")
            if isinstance(step, Auction) and action.verb is BID:
                found |= self._bids(step)
            elif isinstance(step, Bus) and action.verb is MOVE:
                found[Move(word, step.moves.index(action.number))] = action
            elif action.verb is not RESIGN:
                found[Move(word, action.number if action.verb.takes_number else None)] = action
        if self.side_moves[seat] < MOST_SIDE_MOVES:
            may_offer = state.pending.allows_trading and self.offers[seat] < MOST_OFFERS
            return found | self._draft_moves() if may_offer else found
        needed = {move: action for move, action in found.items() if move.word not in SIDE_MOVES}
        return needed or found  # A debtor or an entrant may still have to sell.

    def _bids(self, auction: Auction) -> dict[Move, Action | None]:
        note, cash = self.state.board.note, self.state.players[self.seat].cash
        rises = (move for move in self.settings.moves if move.word == "bid")
        bids = {
            move: auction.least + auction.square.price * (move.number or 0) // 100 // note * note
            for move in rises
        }
        return {move: Action(BID, bid) for move, bid in bids.items() if bid <= cash}

    def _draft_moves(self) -> dict[Move, Action | None]:
        state, seat, draft = self.state, self.seat, self.drafts[self.seat]
        owned = without(state.board.every_deed, state.unowned()) | draft.deeds
        found: dict[Move, Action | None] = {
            Move("pick", deed.index): None for deed in state.board.squares_in(owned)
        }
        found |= dict.fromkeys(AMOUNT_MOVES)
        for seats_on in range(1, self.settings.players) if draft != TradeDraft() else ():
            offer = draft.offer(state, seat, (seat + seats_on) % self.settings.players)
            if not self.game.refusal(seat, offer):
                found[Move("offer", seats_on)] = offer
        return found

    def play(self, number: int) -> None:
        seat, legal_moves = self.seat, self.legal_moves()
        if number not in legal_moves:
            raise ValueError(f"move {number} is not open now: see the action mask")
        (word, amount), action, draft = self.settings.moves[number], legal_moves[number], self.drafts[seat]
        self.side_moves[seat] += word in SIDE_MOVES
        if word == "offer":
            self.offers[seat], self.drafts[seat] = self.offers[seat] + 1, TradeDraft()
        if action is not None:
            self.apply(seat, action)
            return
        assert amount is not None
        if word == "pick":
            picked = single(amount)
            draft.deeds = without(draft.deeds, picked) if has(draft.deeds, amount) else draft.deeds | picked
        elif word == "cash":
            note = self.state.board.note
            step = max(1, self.settings.average_price * abs(amount) // 100 // note) * note
            draft.cash += step if amount > 0 else -step
        else:
            draft.tokens += amount
        self._legal_moves = None

    def apply(self, seat: int, action: Action | str) -> None:
        self.game.apply(seat, action)
        self._after_action()

    def is_done_for(self, seat: int) -> bool:
        return bool(self.state.winners) or self.state.players[seat].out

    def reward(self, seat: int) -> float:
        """The reward of a seat for which the episode is over."""
        return 1 / len(self.state.winners) if seat in self.state.winners else -1.0
