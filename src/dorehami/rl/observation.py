"""What a seat sees, as numbers from 0 to 1. It reads nothing of the decks or of the dice to come."""

import numpy as np
from numpy.typing import NDArray

from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core import views
from dorehami.engine.core.state import Player
from dorehami.engine.monopoly.board import HOTEL
from dorehami.engine.monopoly.state import MonopolyState
from dorehami.rl.episode import OFFERS, SIDE_MOVES, Episode

KINDS = ("roll", "end", "buy", "auction", "debt", "lift", "place", "bus", "triple", "match")
SQUARE_FACTS = 6  # after the columns of owners and of tokens


def _money(episode: Episode, amount: int) -> float:
    """A half at five average deeds."""
    return amount / (amount + 5 * episode.rules.unit)


def _player(episode: Episode, player: Player, concerned: set[int | None]) -> list[float]:
    state, seat = episode.state, player.seat
    if isinstance(state, MonopolyState):
        held_up, progress = state.jail[seat] / state.rules.jail_tries, float(state.lapped[seat])
    elif isinstance(state, ChampionspolyState):
        held_up, progress = float(state.benched[seat]), min(1, len(state.cups(seat)) / state.cups_to_win)
    else:
        raise ValueError(f"there is no observation of {state.board.game}")
    money = [_money(episode, player.cash), _money(episode, state.worth(player))]
    facts = [player.out, player is state.mover, seat in concerned, held_up, progress]
    return [*money, *facts, min(1, state.tokens(seat) / 4)]


def observe(episode: Episode, seat: int) -> NDArray[np.float32]:
    state, count, draft = episode.state, episode.rules.players, episode.drafts[seat]
    pending = views.pending(state) or {}
    offer = next((offer for offer in state.offers if offer.to == seat), None)
    concerned: set[int | None] = {offer.by} if offer else {pending.get("leader"), pending.get("creditor")}
    players = [_player(episode, state.players[(seat + place) % count], concerned) for place in range(count)]

    squares = np.zeros((state.board.size, 2 * count + SQUARE_FACTS), np.float32)
    for index, owner in enumerate(state.owners):
        if owner >= 0:
            squares[index, (owner - seat) % count] = 1
    for player in state.players:
        squares[player.at, count + (player.seat - seat) % count] = not player.out
    facts = squares[:, 2 * count :]
    marked = [state.mortgaged if isinstance(state, MonopolyState) else 0, draft.deeds]
    marked += [offer.give.deeds, offer.get.deeds] if offer else [0, 0]
    for column, bits in enumerate([*marked, 1 << pending["square"] if "square" in pending else 0]):
        facts[[square.index for square in state.board.squares_in(bits)], column] = 1
    if isinstance(state, MonopolyState):
        facts[:, -1] = np.array(state.levels) / HOTEL

    cash = [pending.get(key) or 0 for key in ("least", "amount", "fee")] + [
        state.pot if isinstance(state, MonopolyState) else 0
    ]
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
        episode.side_moves[seat] / SIDE_MOVES,
        episode.offers[seat] / OFFERS,
        state.turns / (state.turns + 200),
    ]
    parts = [np.array(table, np.float32), np.array(players, np.float32).ravel(), squares.ravel()]
    return np.concatenate(parts).clip(0, 1)
