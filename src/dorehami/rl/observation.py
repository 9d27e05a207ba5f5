"""What a seat sees, as numbers from 0 to 1. It reads nothing of the decks or of the dice to come."""

import numpy as np
from numpy.typing import NDArray

from dorehami.engine.bitsets import single
from dorehami.engine.core import views
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import NOBODY, Choice
from dorehami.rl.episode import MOST_OFFERS, MOST_SIDE_MOVES, Episode
from dorehami.rl.games import OwnFacts

KINDS = ("roll", "end", "buy", "auction", "debt", "lift", "place", "bus", "triple", "match")
SQUARE_FACTS = 6  # Each square has these columns after those of its owner and of who stands on it.


def _money(episode: Episode, amount: int) -> float:
    """Scales an amount to between 0 and 1, where the price of five average deeds is a half."""
    return amount / (amount + 5 * episode.settings.average_price)


def _player(episode: Episode, player: Player, own: OwnFacts, concerned: set[int | None]) -> list[float]:
    state, seat = episode.state, player.seat
    money = [_money(episode, player.cash), _money(episode, state.worth(player))]
    facts = [player.out, player is state.mover, seat in concerned, own.detained[seat], own.progress[seat]]
    return [*money, *facts, min(1, state.tokens(seat) / 4)]


def _choice(episode: Episode) -> list[float]:
    """Whether a choice is open, what each option costs, and for each deck whether option 1 draws from it."""
    step, decks = episode.state.pending, episode.state.board.deck_names
    if not isinstance(step, Choice):
        return [0.0] * (3 + len(decks))
    costs = [_money(episode, step.cost(option)) for option in range(2)]
    return [1.0, *costs, *(float(deck == step.deck) for deck in decks)]


def observe(episode: Episode, seat: int) -> NDArray[np.float32]:
    state, seats, draft = episode.state, episode.settings.players, episode.drafts[seat]
    own = episode.settings.parts.facts(state)
    pending = views.pending(state) or {}
    offer = next((offer for offer in state.offers if offer.to == seat), None)
    concerned: set[int | None] = {offer.by} if offer else {pending.get("leader"), pending.get("creditor")}
    players = [
        _player(episode, state.players[(seat + place) % seats], own, concerned) for place in range(seats)
    ]

    squares = np.zeros((state.board.size, 2 * seats + SQUARE_FACTS), np.float32)
    for index, owner in enumerate(state.owners):
        if owner != NOBODY:
            squares[index, (owner - seat) % seats] = 1
    for player in state.players:
        squares[player.at, seats + (player.seat - seat) % seats] = not player.out
    facts = squares[:, 2 * seats :]
    marked = [own.mortgaged, draft.deeds]
    marked += [offer.give.deeds, offer.get.deeds] if offer else [0, 0]
    for column, bits in enumerate([*marked, single(pending["square"]) if "square" in pending else 0]):
        facts[[square.index for square in state.board.squares_in(bits)], column] = 1
    facts[:, -1] = own.buildings

    cash = [pending.get(key) or 0 for key in ("least", "amount", "fee")] + [own.pot]
    cash += [
        max(0, draft.cash),
        max(0, -draft.cash),
        *((offer.give.cash, offer.get.cash) if offer else (0, 0)),
    ]
    tokens = [draft.tokens, -draft.tokens, *((offer.give.tokens, offer.get.tokens) if offer else (0, 0))]
    moves = [*pending.get("moves", ()), 0, 0, 0][:3]
    to_beat = max((entry["total"] for entry in pending.get("entries", ())), default=0)
    table = [
        *(pending.get("kind") == kind for kind in KINDS),
        offer is not None,
        bool(pending.get("building")),
        state.time_called,
        *(_money(episode, amount) for amount in cash),
        *(number / 4 for number in tokens),
        *(steps / 12 for steps in moves),
        to_beat / 36,
        episode.side_moves[seat] / MOST_SIDE_MOVES,
        episode.offers[seat] / MOST_OFFERS,
        state.turns / (state.turns + 200),
    ]
    parts = [np.array(table, np.float32), np.array(players, np.float32).ravel(), squares.ravel()]
    if state.board.has_choices:
        parts.append(np.array(_choice(episode), np.float32))
    return np.concatenate(parts).clip(0, 1)
