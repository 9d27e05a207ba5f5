"""Where the next roll can lead. Every throw is tried on a copy of the game, so no rule is repeated here."""

from collections.abc import Iterator
from itertools import chain, combinations_with_replacement, cycle, permutations, product, takewhile

from dorehami.engine.actions import CHOOSE, ROLL, Action
from dorehami.engine.core import playing
from dorehami.engine.core.chance import Given
from dorehami.engine.core.state import Event, State
from dorehami.engine.core.steps import Choice
from dorehami.game.shapes import Landing

_FACES = range(1, 7)
# A utility's rent takes a fresh roll. These faces make an average one, with or without the Speed Die.
_AVERAGE_THROW = (3, 4, 1)
_HELD = ("jailed", "benched")


def reach(state: State) -> list[Landing]:
    """Lists the squares that the mover's roll can lead to, the nearest first."""
    dice = len(next(event["dice"] for event in _events_of(state, ()) if "dice" in event))
    landings: dict[int, Landing] = {}
    for throw, ways in throws(state.rules.dice, dice):
        if landing := _landing(state.mover.seat, _events_of(state, throw)):
            landings.setdefault(landing["steps"], landing)["chance"] += ways
    for landing in landings.values():
        landing["chance"] = round(landing["chance"] / len(_FACES) ** dice, 4)
    return [landings[steps] for steps in sorted(landings)]


def throws(white: int, dice: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Gives each throw with the number of ways that it falls. The order of the white dice does not matter."""
    for alike in combinations_with_replacement(_FACES, white):
        for others in product(_FACES, repeat=dice - white):
            yield (*alike, *others), len(set(permutations(alike)))


def _events_of(state: State, throw: tuple[int, ...]) -> list[Event]:
    trial = state.copy(Given(chain(throw, cycle(_AVERAGE_THROW))))
    trial.emits_events = True
    playing.play(trial, trial.mover.seat, ROLL.action)
    if isinstance(tax := trial.pending, Choice) and tax.share is not None:
        playing.play(trial, tax.seat, Action(CHOOSE, int(tax.cost(1) < tax.cost(0))))  # It is the lower tax.
    return trial.events


def _landing(seat: int, events: list[Event]) -> Landing | None:
    """Reads a roll's first stop. It reads nothing after a card is drawn, because the decks are secret."""
    start = next((n for n, event in enumerate(events) if event["code"] == "moved" and event["steps"]), None)
    if start is None:
        return None
    square = events[start]["square"]
    landing = Landing(square=square, steps=events[start]["steps"], chance=0, cash=0)
    for event in takewhile(_is_on_this_square, events[start + 1 :]):
        if event["code"] in _HELD:
            landing["held"] = True
        elif event["code"] in ("paid", "owes") and (event["why"] != "salary" or square == 0):
            landing["cash"] += -event["amount"] if event["seat"] == seat else event["amount"]
    return landing


def _is_on_this_square(event: Event) -> bool:
    return event["code"] != "drew" and not (event["code"] == "moved" and event["steps"])
