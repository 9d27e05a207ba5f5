"""What it takes to build a whole set up to each level, for the buttons that do so in one tap."""

from typing import Any

from dorehami.bots.monopoly.board_stats import GroupStats, stats_of
from dorehami.bots.monopoly.building_plan import least_built_street
from dorehami.engine.actions import BUILD, Action
from dorehami.engine.bitsets import includes
from dorehami.engine.core import playing
from dorehami.engine.core.chance import Seeded
from dorehami.engine.monopoly.board import HOTEL
from dorehami.engine.monopoly.state import MonopolyState


def level_plans(state: MonopolyState, seat: int) -> dict[str, list[dict[str, Any]]]:
    """For each whole set, by name, a plan for each level from one house to a hotel."""
    groups = stats_of(state.board).by_group
    return {
        group.name: [_plan(state, seat, groups[group.index], level) for level in range(1, HOTEL + 1)]
        for group in state.board.groups
        if groups[group.index].is_colour_set and includes(state.players[seat].deeds, group.set)
    }


def _plan(state: MonopolyState, seat: int, group: GroupStats, level: int) -> dict[str, Any]:
    """The level's `cost`, and either the `actions` that reach it or the `refusal` that one of them meets."""
    cost = 0
    for street in group.deeds:
        cost += max(0, street.building_cost(level) - street.building_cost(state.levels[street.index]))
    trial = state.copy(Seeded(0))
    assert isinstance(trial, MonopolyState)
    actions: list[str] = []
    while trial.levels[least_built_street(trial, group).index] < level:
        action = Action(BUILD, least_built_street(trial, group).index)
        refusal = playing.refusal(trial, seat, action)
        if refusal:
            stock = actions and refusal in ("no_houses", "no_hotels")
            return {"cost": cost, "actions": [], "refusal": "bank_short" if stock else refusal}
        playing.play(trial, seat, action)
        # M13: the bank's last building may go to auction, and then its price is not the one shown.
        if not trial.is_between_moves():
            return {"cost": cost, "actions": [], "refusal": "bank_short"}
        actions.append(str(action))
    return {"cost": cost, "actions": actions, "refusal": None if actions else "built_already"}
