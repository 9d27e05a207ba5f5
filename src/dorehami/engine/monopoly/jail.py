"""Going to Jail and getting out (M8 to M10)."""

from dorehami.engine.core.actions import BAIL
from dorehami.engine.core.money import charge, transfer
from dorehami.engine.core.moving import move, put
from dorehami.engine.core.state import ALLOWED, Player
from dorehami.engine.core.steps import TO_ROLL
from dorehami.engine.core.turns import step_refusal, tell_roll
from dorehami.engine.monopoly.estate import Estate
from dorehami.engine.monopoly.steps import Release


def send_to_jail(state: Estate, player: Player, why: str) -> None:
    """M8: it ends the moving."""
    put(state, player, state.rules.jail, 0, "sent")
    state.set_jail(player, 1)
    state.may_roll = False
    state.tell("jailed", player.seat, why=why)


def leave_refusal(state: Estate, player: Player, verb: int) -> str:
    """M9: bail or a card, before rolling."""
    refused = step_refusal(state, player, state.pending is TO_ROLL)
    if refused:
        return refused
    if not state.jail[player.seat]:
        return "not_jailed"
    if verb == BAIL:
        return ALLOWED if player.cash >= state.rules.bail else "short_of_cash"
    return ALLOWED if state.jail_cards[player.seat] else "no_jail_card"


def pay_bail(state: Estate, player: Player) -> None:
    transfer(state, player.seat, state.rules.fines_go_to, state.rules.bail, "bail")
    free(state, player, "bail")


def play_card(state: Estate, player: Player) -> None:
    return_card(state, player.seat)
    free(state, player, "card")


def return_card(state: Estate, seat: int) -> None:
    """M9: the card held longest goes under its own deck."""
    card = state.jail_cards[seat].pop(0)
    state.decks[card.deck].append(card)


def free(state: Estate, player: Player, why: str) -> None:
    state.set_jail(player, 0)
    state.tell("freed", player.seat, why=why)


def roll_for_doubles(state: Estate, player: Player) -> int:
    """M10, S7: with the white dice alone, and no further roll. Returns the move that doubles win, or 0."""
    seat = player.seat
    state.chance.expect(seat, 2, "jail")
    first, second = state.chance.die(), state.chance.die()
    if state.telling:
        tell_roll(state, player, [first, second], "jail")
    state.may_roll = False
    if first == second:
        free(state, player, "doubles")
        return first + second
    if state.jail[seat] < state.rules.jail_tries:
        state.jail[seat] += 1
        state.tell("stayed_in_jail", seat)
    else:
        state.push(Release(seat, first + second))
        charge(state, seat, state.rules.fines_go_to, state.rules.bail, "bail")
    return 0


def release(state: Estate, step: Release) -> None:
    player = state.players[step.seat]
    free(state, player, "bail")
    move(state, player, step.steps, "roll")
