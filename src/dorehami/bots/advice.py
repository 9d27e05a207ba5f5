"""Help for a person: a hint with its reason, and plans for raising cash and for building."""

from typing import Any, Final

from dorehami.bots.levels import seat_policy
from dorehami.bots.memory import Memory
from dorehami.bots.monopoly import works
from dorehami.bots.monopoly.chart import chart_of
from dorehami.bots.policy import Routine
from dorehami.engine.actions import BID, BUILD, Action
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core import playing
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.state import State
from dorehami.engine.core.steps import Auction, Buy, Debt
from dorehami.engine.monopoly import buildings
from dorehami.engine.monopoly.state import MonopolyState
from dorehami.game import Game

# A hint's reason, and what its `square` and `amount` then mean. Clients word these codes.
REASONS: Final[dict[str, str]] = {
    "nothing_better": "there is nothing better to do first",
    "completes_set": "square completes your set",
    "blocks_set": "square would complete a rival's set",
    "good_price": "square is worth its price, and you can afford it",
    "keep_cash": "square would leave you too short of cash, or is not worth its price to you",
    "worth_more": "square is worth up to amount to you",
    "too_dear": "square is worth no more than amount to you",
    "least_harm": "giving up square costs you least for the cash that it raises",
    "can_pay": "you have the cash",
    "cannot_pay": "selling everything would not cover the debt",
    "best_return": "a building on square adds most rent for its price",
    "earns_again": "square would earn again, and you can spare the cash",
    "keep_mortgaged": "the cash is of more use in hand",
    "leave_jail": "the board is still safe, and moving pays",
    "stay_in_jail": "Jail is safer than the rents outside, or not worth paying to leave",
    "best_square": "square is the best that you can reach",
    "good_trade": "this trade raises your chances",
    "bad_trade": "this trade costs more than it gives",
    "propose_trade": "this trade would help you, and the other side may take it",
    "stale_offer": "the game has moved on since you made this offer",
    "play_on": "a turn is worth more than the fee",
    "miss_turn": "the fee is more than a turn is worth",
    "buy_star": "a star token is of more use than the cash",
    "use_star": "square is your strongest club, and a token makes a real difference here",
    "save_star": "square is your strongest club, and a token would add too little here, if you have one",
}

BY_WORD: Final[dict[str, str]] = {
    "pay": "can_pay",
    "bankrupt": "cannot_pay",
    "sell": "least_harm",
    "mortgage": "least_harm",
    "build": "best_return",
    "place": "best_return",
    "unmortgage": "earns_again",
    "keep": "keep_mortgaged",
    "card": "leave_jail",
    "move": "best_square",
    "goto": "best_square",
    "accept": "good_trade",
    "reject": "bad_trade",
    "offer": "propose_trade",
    "withdraw": "stale_offer",
    "star": "buy_star",
    "decline": "keep_cash",
    "bid": "worth_more",
    "pass": "too_dear",
}


def _adviser(state: State, seat: int, level: str) -> Routine:
    routine = seat_policy(level, state, seat, Memory(0))
    assert isinstance(routine, Routine)
    return routine


def hint(game: Game, seat: int) -> dict[str, Any] | None:
    """What `hard` would do in this seat, or None if the seat has nothing to decide."""
    state: State = game._state
    if seat not in state.waiting() and all(offer.to != seat for offer in state.offers):
        return None
    adviser = _adviser(state, seat, "hard")
    if any(offer.by == seat or offer.to == seat for offer in state.offers):
        adviser.memory.quiet_until = state.turns + 1  # one trade at a time
    action, step = adviser.choose(), state.pending
    found: dict[str, Any] = {"action": str(action), "reason": _reason(adviser, action)}
    word = action.verb.word
    if action.verb.takes_square:
        found["square"] = action.number
    elif word == "move":
        found["square"] = (adviser.me.at + action.number) % state.board.size
    elif isinstance(step, Buy) and word in ("buy", "decline"):
        found["square"] = step.deed.index
    elif isinstance(step, Auction) and word in ("bid", "pass"):
        limit = max(adviser.bid_limit(step), action.number if action.verb is BID else 0)
        found.update(square=step.square.index, amount=limit // state.board.note * state.board.note)
    return found


def _reason(adviser: Routine, action: Action) -> str:
    state, me, word = adviser.state, adviser.me, action.verb.word
    step = state.pending
    if isinstance(step, Buy) and word == "buy":
        owners = [
            p for p in state.players if p.deeds and adviser.appraiser.completes_set(p.deeds, step.deed.bit)
        ]
        return "completes_set" if me in owners else "blocks_set" if owners else "good_price"
    if word == "enter":
        return "use_star" if action.token else "save_star"
    if word == "bail" and isinstance(state, MonopolyState):
        return "leave_jail"
    if word == "bail" and isinstance(state, ChampionspolyState):
        return "play_on"
    if word == "roll" and isinstance(state, MonopolyState) and state.jail[me.seat]:
        return "stay_in_jail"
    if word == "end" and state.may_roll:
        return "miss_turn"
    return BY_WORD.get(word, "nothing_better")


def _rehearsal(game: Game) -> State:
    state: State = game._state
    return state.copy(Seeded(0))


def _try(state: State, seat: int, action: Action) -> dict[str, Any]:
    before = state.players[seat].cash
    playing.play(state, seat, action)
    return {"action": str(action), "cash": state.players[seat].cash - before}


def cash_plan(game: Game, seat: int) -> list[dict[str, Any]]:
    """The sales and mortgages that cover this seat's debt with least harm, if any are needed and would do."""
    state = _rehearsal(game)
    debt, me = state.pending, state.players[seat]
    if not isinstance(debt, Debt) or debt.seat != seat:
        return []
    if state.means(me) < debt.bill.amount:
        return []
    adviser = _adviser(state, seat, "medium")
    plan: list[dict[str, Any]] = []
    while me.cash < debt.bill.amount:
        plan.append(_try(state, seat, adviser.raise_cash(debt.bill.amount - me.cash)))
    return plan


def build_plans(game: Game, seat: int) -> dict[str, list[dict[str, Any]]]:
    """For each whole set, its buildings in an even order, as far as cash and the bank's stock go."""
    plans: dict[str, list[dict[str, Any]]] = {}
    table: State = game._state
    for group in table.board.groups:
        if table.players[seat].deeds & group.set == group.set:
            state = _rehearsal(game)
            plan = _build_plan(state, seat, group.index) if isinstance(state, MonopolyState) else []
            if plan:
                plans[group.name] = plan
    return plans


def _build_plan(state: MonopolyState, seat: int, group: int) -> list[dict[str, Any]]:
    quarter, me = chart_of(state.board).by_group[group], state.players[seat]
    plan: list[dict[str, Any]] = []
    while quarter.builds and not state.winners:
        site = works.lowest_site(state, quarter)
        if buildings.build_refusal(state, me, site):
            break
        # M13: the last building may open an auction, which ends the plan at its printed price.
        plan.append({"action": str(Action(BUILD, site.index)), "cash": -buildings.next_price(state, site)})
        playing.play(state, seat, Action(BUILD, site.index))
    return plan
