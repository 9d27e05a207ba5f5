"""Checks that an edition's parts fit together into a board that can be played.

Faulty values have been dropped by now, so each check passes over what it cannot judge.
"""

from dorehami.editions.board import DEEDS, eligible_clubs, groups, of_kind
from dorehami.editions.chains import chains, endless_rolls
from dorehami.editions.faults import FaultCollector, KeyPath, found, near
from dorehami.editions.schema import Edition, GameSchema
from dorehami.engine.core.rules import FEWEST_PLAYERS, MOST_PLAYERS


def check_playable(edition: Edition, game: GameSchema, report: FaultCollector) -> None:
    squares = edition["squares"]
    every_kind_known = all("kind" in square for square in squares)
    every_group_known = every_kind_known and all(
        "group" in squares[index] for index in of_kind(edition, "street", "club")
    )
    _check_single_squares(edition, report)
    _check_rent_lists(edition, report)
    _check_decks(edition, report)
    _check_either_keys(edition, game, report)
    _check_loops(edition, report)
    if every_kind_known:
        _check_needed_squares(edition, game, report)
    if every_group_known:
        _check_groups(edition, report)
    if "cup" in game.kinds:
        _check_stock(edition, report)
        if every_group_known and all("stars" in squares[index] for index in of_kind(edition, "club")):
            _check_cups(edition, report)


def _check_single_squares(edition: Edition, report: FaultCollector) -> None:
    if (first := edition["squares"][0].get("kind", "start")) != "start":
        report.add(("squares", 0, "kind"), "first-not-start", kind=first)
    for kind in ("start", "jail", "locker-room"):
        places = of_kind(edition, kind)
        for index in places[1:]:
            report.add(("squares", index, "kind"), "second-of-kind", kind=kind, square=places[0])


def _check_needed_squares(edition: Edition, game: GameSchema, report: FaultCollector) -> None:
    if "jail" in game.kinds and not of_kind(edition, "jail"):
        report.add(("squares",), "no-jail")
    if not of_kind(edition, *DEEDS):
        report.add(("squares",), "nothing-to-buy")
    needs: dict[KeyPath, str] = {
        ("squares", index, "kind"): game.kinds[square["kind"]].needs
        for index, square in enumerate(edition["squares"])
    }
    for name, cards in edition["decks"].items():
        for index, card in enumerate(cards):
            if "effect" in card:
                needs["decks", name, index, "effect"] = game.effects[card["effect"]].needs
    for path, kind in needs.items():
        if kind and not of_kind(edition, kind):
            report.add(path, "needs-kind", kind=kind)


def _check_rent_lists(edition: Edition, report: FaultCollector) -> None:
    """M5: the rent goes by how many are owned, so each list needs a figure for owning them all."""
    for kind, key in (("station", "rent"), ("utility", "times")):
        places = of_kind(edition, kind)
        for index in places:
            figures = edition["squares"][index].get(key, places)
            if len(figures) < len(places):
                path = ("squares", index, key)
                report.add(path, "too-few-rents", kind=kind, least=len(places), count=len(figures))


def _check_groups(edition: Edition, report: FaultCollector) -> None:
    known = groups(edition)
    mentions: list[tuple[KeyPath, str]] = [
        ((table, name), name) for table in ("groups", "set_rents") for name in edition.get(table, ())
    ]
    for index, square in enumerate(edition["squares"]):
        mentions += [(("squares", index, "groups"), name) for name in square.get("groups", ())]
        if square.get("group", "").lower() in DEEDS:
            report.add(("squares", index, "group"), "group-is-a-kind", **found(square["group"]))
    for path, name in mentions:
        if name not in known:
            report.add(path, "empty-group", **found(name), **near(name, known))


def _check_decks(edition: Edition, report: FaultCollector) -> None:
    decks, last = edition["decks"], len(edition["squares"]) - 1
    mentions: list[tuple[KeyPath, str | None]] = [
        (("squares", index, "deck"), square.get("deck")) for index, square in enumerate(edition["squares"])
    ]
    for name, cards in decks.items():
        mentions += [(("decks", name, index, "draw"), card.get("draw")) for index, card in enumerate(cards)]
    for path, deck in mentions:
        if deck is not None and deck not in decks and (decks or not report.has("decks")):
            report.add(path, "no-such-deck", **found(deck), **near(deck, decks))
    for name, cards in decks.items():
        if cards and all(card.get("effect") == "jail-card" for card in cards):
            report.add(("decks", name), "only-jail-cards")
        ids = [card.get("id") for card in cards]
        for index, card in enumerate(cards):
            if "id" in card and ids.index(card["id"]) < index:
                report.add(("decks", name, index, "id"), "card-twice", **found(card["id"]))
            for key in ("to", "steps"):
                if card.get(key, 0) > last:
                    path = ("decks", name, index, key)
                    report.add(path, "past-the-board", most=last, count=last + 1, **found(card[key]))


def _check_either_keys(edition: Edition, game: GameSchema, report: FaultCollector) -> None:
    for name, cards in edition["decks"].items():
        for index, card in enumerate(cards):
            path, keys = (
                ("decks", name, index),
                game.effects[card["effect"]].one_of if "effect" in card else (),
            )
            given = [key for key in keys if key in card or report.has(*path, key)]
            if len(given) > 1:
                report.add((*path, given[1]), "not-together", key=given[0])
            elif keys and not given and not report.has(*path):
                report.add((*path, keys[0]), "missing-either", key=keys[0], other=keys[1])


def _check_loops(edition: Edition, report: FaultCollector) -> None:
    loop = chains(edition).loop
    places = ", ".join(map(str, sorted({draw.square for draw in loop})))
    for name in sorted({draw.deck for draw in loop}):
        report.add(("decks", name), "endless-loop", squares=places)
    if edition["game"] and not loop and (squares := endless_rolls(edition)):
        places = ", ".join(map(str, squares))
        report.add(("decks",), "endless-rolls", squares=places)


def _check_stock(edition: Edition, report: FaultCollector) -> None:
    """C1: a full table must get its cash and its star tokens."""
    amounts = edition["amounts"]
    dealt = MOST_PLAYERS * amounts.get("starting_stars", 0)
    if amounts.get("stars", dealt) < dealt:
        report.add(("amounts", "stars"), "too-few-stars", least=dealt, players=MOST_PLAYERS)
    cut = (MOST_PLAYERS - FEWEST_PLAYERS) * amounts.get("cash_cut", 0)
    if amounts.get("starting_cash", cut) < cut:
        report.add(("amounts", "starting_cash"), "too-little-cash", least=cut, players=MOST_PLAYERS)


def _check_cups(edition: Edition, report: FaultCollector) -> None:
    cups = of_kind(edition, "cup")
    for index in cups:
        cup = edition["squares"][index]
        _check_listed_clubs(edition, index, report)
        if report.has("squares", index, "stars") or report.has("squares", index, "clubs"):
            continue
        if cup.get("stars", []) != sorted(cup.get("stars", [])):
            report.add(("squares", index, "stars"), "stars-out-of-order")
        elif not (clubs := eligible_clubs(edition, cup)):
            report.add(("squares", index), "cup-without-clubs")
        elif len(clubs) == 1:
            report.add(("squares", index), "cup-with-one-club")
    target = max(edition["amounts"].get("cups_to_win", [0]))
    if target > len(cups):
        report.add(("amounts", "cups_to_win"), "too-few-cups", least=target, count=len(cups))


def _check_listed_clubs(edition: Edition, index: int, report: FaultCollector) -> None:
    cup, clubs, path = edition["squares"][index], of_kind(edition, "club"), ("squares", index, "clubs")
    for key in ("groups", "stars"):
        if "clubs" in cup and key in cup:
            report.add(path, "not-together", key=key)
    for place, club in enumerate(cup.get("clubs", ())):
        if club not in clubs:
            report.add((*path, place), "not-a-club", square=club)
        elif club in cup["clubs"][:place]:
            report.add((*path, place), "club-twice", square=club)
