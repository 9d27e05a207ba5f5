"""Setting up a game: its board, its rules and its first state."""

from typing import Any

from dorehami.engine import validate
from dorehami.engine.core import positions, turns
from dorehami.engine.core.board import Board
from dorehami.engine.core.chance import Chance, Typed
from dorehami.engine.core.rules import FEWEST_PLAYERS, MOST_PLAYERS, Rules, defaults
from dorehami.engine.core.state import Player, State
from dorehami.engine.games import game_type


def board_of(edition: dict[str, Any]) -> Board:
    """Lays out checked edition data. A kind of square or an effect that its game lacks raises ValueError."""
    game = game_type(edition["game"])
    board = game.board(edition)
    for deck in board.decks:
        for card in deck:
            if card.effect not in game.effects:
                raise ValueError(f"the card {card.id!r} has the unknown effect {card.effect!r}")
    return board


def options_of(game: str) -> dict[str, Any]:
    """Each option's default."""
    return defaults(game_type(game).options)


def checked_options(board: Board, options: object, players: int) -> dict[str, Any]:
    known = game_type(board.game).options
    chosen = validate.table({} if options is None else options, "options")
    for name, value in chosen.items():
        if name not in known:
            listed = ", ".join(known)
            raise ValueError(f"{board.game.title()} has no option {validate.shown(name)}; it has {listed}")
        chosen[name] = known[name].checked(value, f"the option {name}", board, players)
    return chosen


def checked_names(players: object) -> list[str]:
    names = validate.items(players, "players")
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise ValueError(f"a game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}")
    for name in names:
        if not isinstance(name, str):
            raise ValueError(f"a player's name must be text, not {validate.shown(name)}")
    return names


def rules_for(board: Board, options: object, players: int, version: int) -> Rules:
    """`version` is the version of the rules that the game is played under."""
    return game_type(board.game).rules(board, checked_options(board, options, players), players, version)


def new_state(board: Board, rules: Rules, names: list[str], chance: Chance) -> State:
    """A state in which nothing has been shuffled, dealt or rolled."""
    players = [Player(seat, name, rules.starting_cash) for seat, name in enumerate(names)]
    state = game_type(board.game).state(board, rules, players, chance)
    state.decks = [deck.copy() for deck in board.decks]
    return state


def begin(state: State) -> None:
    turns.shuffle(state, state.chance)
    state.deal()
    if not isinstance(state.chance, Typed):  # People at a real board sit in the order that they rolled.
        turns.roll_for_start(state)
    state.emit("turn_began", state.mover.seat)


def at_position(board: Board, position: dict[str, Any], chance: Chance, version: int) -> State:
    given = validate.items(position.get("players"), "players")
    players = [validate.table(facts, f"players[{seat}]") for seat, facts in enumerate(given)]
    names = checked_names([facts.get("name", f"Player {seat + 1}") for seat, facts in enumerate(players)])
    state = new_state(board, rules_for(board, position.get("options"), len(names), version), names, chance)
    positions.read(state, position | {"players": players})
    return state
