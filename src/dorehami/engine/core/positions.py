"""A game's facts as plain data, and back."""

from typing import Any

from dorehami.engine import validate
from dorehami.engine.bitsets import indexes
from dorehami.engine.core.board import Card
from dorehami.engine.core.state import Player, State


def write(state: State) -> dict[str, Any]:
    """The position without its decks, which no player may know."""
    position: dict[str, Any] = {
        "options": dict(state.rules.options),
        "turn": state.mover.seat,
        "players": [
            {"name": p.name, "cash": p.cash, "at": p.at, "owns": indexes(p.deeds), "out": p.out}
            for p in state.players
        ],
    }
    state.write_position(position)
    return position


def write_decks(state: State) -> dict[str, list[str]]:
    return {name: [card.id for card in state.decks[deck]] for deck, name in enumerate(state.board.deck_names)}


def read(state: State, position: dict[str, Any]) -> None:
    """Sets up a fresh state. What the position leaves out stays as at the start of a game."""
    known = write(state)
    validate.only_keys(position, ["edition", *known, "decks"], "a position")
    for player in state.players:
        facts = position["players"][player.seat]
        validate.only_keys(facts, list(known["players"][0]), f"players[{player.seat}]")
        _read_player(state, player, facts)
    state.mover = state.players[validate.number(position.get("turn", 0), "turn", 0, len(state.players) - 1)]
    if state.mover.out:
        raise ValueError(f"it cannot be the turn of seat {state.mover.seat}, who is out")
    if not state.others(state.mover.seat):
        raise ValueError("a position needs two players who are not out")
    state.read_position(position)
    read_decks(state, position.get("decks", {}))


def _read_player(state: State, player: Player, facts: dict[str, Any]) -> None:
    place, board = f"players[{player.seat}]", state.board
    player.out = validate.flag(facts.get("out", False), f"{place}.out")
    player.cash = validate.money(
        facts.get("cash", 0 if player.out else player.cash), f"{place}.cash", board.note
    )
    player.at = validate.number(facts.get("at", 0), f"{place}.at", 0, board.size - 1)
    deeds = validate.squares(facts.get("owns", []), f"{place}.owns", state.unowned(), "an unowned deed")
    if player.out and (player.cash or deeds):
        raise ValueError(f"{place} is out, so cannot hold cash or deeds")
    for deed in board.squares_in(deeds):
        state.hand_over(deed, player.seat)


def read_decks(state: State, decks: object) -> None:
    """Brings the named cards to the top. The rest follow in the order that they had."""
    named = validate.table(decks, "decks")
    validate.only_keys(named, state.board.deck_names, "decks")
    for deck, name in enumerate(state.board.deck_names):
        rest = {card.id: card for card in state.decks[deck]}
        top: list[Card] = []
        for card_id in validate.items(named.get(name, []), f"decks.{name}"):
            if not isinstance(card_id, str) or card_id not in rest:
                shown = validate.shown(card_id)
                raise ValueError(
                    f"decks.{name} names the card {shown}, which is unknown, held or named twice"
                )
            top.append(rest.pop(card_id))
        state.decks[deck] = top + list(rest.values())
