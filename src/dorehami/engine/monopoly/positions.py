"""Monopoly's part of a position and of a view."""

from typing import Any

from dorehami.engine.core import reading
from dorehami.engine.core.board import STREET, UTILITY, Square, indexes
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import NOBODY, POT
from dorehami.engine.monopoly.estate import HOTEL, Estate
from dorehami.engine.monopoly.rent import deed_rent, waiver


def write(state: Estate, position: dict[str, Any]) -> None:
    for player in state.players:
        facts = position["players"][player.seat]
        facts["jail"] = state.jail[player.seat]
        facts["jail_cards"] = [state.board.deck_names[card.deck] for card in state.jail_cards[player.seat]]
        facts["lapped"] = player.lapped
    position["buildings"] = {str(index): state.levels[index] for index in indexes(state.built)}
    position["mortgaged"] = indexes(state.mortgaged)
    if state.rules.fines_go_to == POT:
        position["pot"] = state.pot


def write_view(state: Estate, view: dict[str, Any]) -> None:
    view["bank"] = {"houses": state.houses, "hotels": state.hotels}


def deed_facts(state: Estate, deed: Square) -> dict[str, Any]:
    owner, rent = state.owners[deed.index], deed.rent[0]
    if owner != NOBODY:
        rent = 0 if waiver(state, deed, owner) else deed_rent(state, deed, state.players[owner].deeds)
    facts: dict[str, Any] = {"rent": 0, "times": rent} if deed.kind == UTILITY else {"rent": rent}
    if state.built & deed.set:
        facts["locked"] = "built_on"
    return facts


def read(state: Estate, position: dict[str, Any]) -> None:
    for player in state.players:
        _read_player(state, player, position["players"][player.seat], position.get("decks", {}))
    owned = state.board.every_deed & ~state.unowned()
    state.mortgaged = reading.squares(position.get("mortgaged", []), "mortgaged", owned, "an owned deed")
    state.pot = reading.money(position.get("pot", 0), "pot", state.board.note)
    _read_buildings(state, reading.table(position.get("buildings", {}), "buildings"))


def _read_player(state: Estate, player: Player, facts: dict[str, Any], decks: object) -> None:
    place, names = f"players[{player.seat}]", state.board.deck_names
    player.lapped = reading.flag(facts.get("lapped", False), f"{place}.lapped")
    jail = reading.number(facts.get("jail", 0), f"{place}.jail", 0, state.rules.jail_tries)
    if jail and player.at != state.rules.jail:
        raise ValueError(f"{place} is jailed, but does not stand on the Jail")
    state.jail[player.seat] = jail
    held = reading.items(facts.get("jail_cards", []), f"{place}.jail_cards")
    if player.out and (jail or held):
        raise ValueError(f"{place} is out, so cannot be jailed or hold a Jail card")
    for name in held:
        deck = state.decks[names.index(name)] if name in names else []
        # A deck may have several Jail cards: the held one is one that the position does not place.
        named = reading.items(reading.table(decks, "decks").get(name, []), f"decks.{name}") if deck else []
        cards = [card for card in deck if card.effect == "jail-card" and card.id not in named]
        if not cards:
            raise ValueError(f"{place} holds a Jail card of {reading.shown(name)}, which has none to spare")
        deck.remove(cards[0])
        state.jail_cards[player.seat].append(cards[0])


def _read_buildings(state: Estate, buildings: dict[Any, Any]) -> None:
    streets = {str(deed.index): deed for deed in state.board.deeds if deed.kind == STREET}
    for key, level in buildings.items():
        if str(key) not in streets:
            raise ValueError(f"buildings names {reading.shown(key)}, which is not a street's square")
        state.set_level(streets[str(key)], reading.number(level, f"buildings.{key}", 0, HOTEL))
    for street in state.board.among(state.built):
        owner = state.owners[street.index]
        if owner == NOBODY or state.players[owner].deeds & street.set != street.set:
            raise ValueError(f"square {street.index} is built on, but nobody owns its whole set")
        if state.mortgaged & street.set:
            raise ValueError(f"square {street.index} is built on, but its set has a mortgage")
        if (
            min([state.levels[s.index] for s in state.streets_beside(street)])
            < state.levels[street.index] - 1
        ):
            raise ValueError(f"the set of square {street.index} is built unevenly")
    if state.houses < 0 or state.hotels < 0:
        raise ValueError(f"the bank has only {state.rules.houses} houses and {state.rules.hotels} hotels")
