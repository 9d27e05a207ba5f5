"""Setting up either game: the one place that knows both."""

from typing import Any, Final

from dorehami.engine.championspoly import league
from dorehami.engine.championspoly.game import Championspoly
from dorehami.engine.core import positions, reading, turns
from dorehami.engine.core.board import Board
from dorehami.engine.core.chance import Chance, Typed
from dorehami.engine.core.state import Player, State, Terms
from dorehami.engine.monopoly import terms
from dorehami.engine.monopoly.game import Monopoly

FEWEST_PLAYERS: Final = 2
MOST_PLAYERS: Final = 8


def options_of(game: str) -> dict[str, Any]:
    """Each option's default."""
    return dict(terms.OPTIONS if game == "monopoly" else league.OPTIONS)


def checked_options(board: Board, options: object, players: int) -> dict[str, Any]:
    defaults = options_of(board.game)
    chosen = reading.table({} if options is None else options, "options")
    for name, value in chosen.items():
        place = f"the option {name}"
        if name not in defaults:
            known = ", ".join(defaults)
            raise ValueError(f"{board.game.title()} has no option {reading.shown(name)}; it has {known}")
        if isinstance(defaults[name], bool):
            reading.flag(value, place)
        elif name == "dealt_deeds":
            chosen[name] = reading.number(value, place, 0, len(board.deeds) // players)
        elif value is not None:
            chosen[name] = reading.money(value, place, board.note)
    return chosen


def checked_names(players: object) -> list[str]:
    names = reading.items(players, "players")
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise ValueError(f"a game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}")
    for name in names:
        if not isinstance(name, str):
            raise ValueError(f"a player's name must be text, not {reading.shown(name)}")
    return names


def terms_for(board: Board, options: object, players: int) -> Terms:
    chosen = checked_options(board, options, players)
    if board.game == "monopoly":
        return terms.MonopolyTerms(board, chosen)
    return league.LeagueTerms(board, chosen, players)


def lay_out(board: Board, rules: Terms, names: list[str], chance: Chance) -> State:
    """A table as it comes out of the box: nothing shuffled, dealt or rolled."""
    players = [Player(seat, name, rules.starting_cash) for seat, name in enumerate(names)]
    state: State
    if isinstance(rules, terms.MonopolyTerms):
        state = Monopoly(board, rules, players, chance)
    else:
        assert isinstance(rules, league.LeagueTerms)
        state = Championspoly(board, rules, players, chance)
    state.decks = [deck.copy() for deck in board.decks]
    return state


def begin(state: State) -> None:
    turns.shuffle(state, state.chance)
    turns.deal(state)
    if not isinstance(state.chance, Typed):  # people at a real board sit in the order that they rolled
        turns.roll_for_start(state)
    state.tell("turn_began", state.mover.seat)


def at_position(board: Board, position: dict[str, Any], chance: Chance) -> State:
    given = reading.items(position.get("players"), "players")
    players = [reading.table(facts, f"players[{seat}]") for seat, facts in enumerate(given)]
    names = checked_names([facts.get("name", f"Player {seat + 1}") for seat, facts in enumerate(players)])
    state = lay_out(board, terms_for(board, position.get("options"), len(names)), names, chance)
    positions.read(state, position | {"players": players})
    return state
