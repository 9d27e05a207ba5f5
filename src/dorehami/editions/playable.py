"""Checks that an edition's parts fit together into a board that can be played.

Faulty values have been dropped by now, so each check passes over what it cannot judge.
"""

from dorehami.editions.board import DEEDS, eligible_clubs, groups, of_kind
from dorehami.editions.chains import chains
from dorehami.editions.faults import FaultCollector, KeyPath, did_you_mean, shown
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
        report.add(("squares", 0, "kind"), f'square 0 must be the "start", not {shown(first)}')
    for kind in ("start", "jail", "locker-room"):
        places = of_kind(edition, kind)
        for index in places[1:]:
            report.add(("squares", index, "kind"), f"a board has one {kind}, and square {places[0]} is it")


def _check_needed_squares(edition: Edition, game: GameSchema, report: FaultCollector) -> None:
    if "jail" in game.kinds and not of_kind(edition, "jail"):
        report.add(("squares",), 'the board has no "jail" square, which rolling doubles can lead to')
    if not of_kind(edition, *DEEDS):
        report.add(("squares",), "the board has nothing to buy")
    for name, cards in edition["decks"].items():
        for index, card in enumerate(cards):
            needs = game.effects[card["effect"]].needs if "effect" in card else ""
            if needs and not of_kind(edition, needs):
                report.add(
                    ("decks", name, index, "effect"), f'needs a "{needs}" square, and the board has none'
                )


def _check_rent_lists(edition: Edition, report: FaultCollector) -> None:
    """M5: the rent goes by how many are owned, so each list needs a figure for owning them all."""
    for kind, key in (("station", "rent"), ("utility", "times")):
        places = of_kind(edition, kind)
        for index in places:
            figures = edition["squares"][index].get(key, places)
            if len(figures) < len(places):
                message = f"needs {len(places)} numbers, one for each {kind} owned, not {len(figures)}"
                report.add(("squares", index, key), message)


def _check_groups(edition: Edition, report: FaultCollector) -> None:
    known = groups(edition)
    mentions: list[tuple[KeyPath, str]] = [
        ((table, name), name) for table in ("groups", "set_rents") for name in edition.get(table, ())
    ]
    for index, square in enumerate(edition["squares"]):
        mentions += [(("squares", index, "groups"), name) for name in square.get("groups", ())]
        if square.get("group", "").lower() in DEEDS:
            report.add(("squares", index, "group"), f"{shown(square['group'])} is a kind: choose another id")
    for path, name in mentions:
        if name not in known:
            report.add(path, f"no square is in the group {shown(name)}{did_you_mean(name, known)}")


def _check_decks(edition: Edition, report: FaultCollector) -> None:
    decks, last = edition["decks"], len(edition["squares"]) - 1
    for index, square in enumerate(edition["squares"]):
        if "deck" in square and square["deck"] not in decks and (decks or not report.has("decks")):
            message = f"there is no deck {shown(square['deck'])}{did_you_mean(square['deck'], decks)}"
            report.add(("squares", index, "deck"), message)
    for name, cards in decks.items():
        if cards and all(card.get("effect") == "jail-card" for card in cards):
            report.add(("decks", name), "has only Jail cards, so it is empty once they are held")
        ids = [card.get("id") for card in cards]
        for index, card in enumerate(cards):
            if "id" in card and ids.index(card["id"]) < index:
                report.add(("decks", name, index, "id"), f"{shown(card['id'])} is in this deck twice")
            for key in ("to", "steps"):
                if card.get(key, 0) > last:
                    message = f"must be at most {last} on a board of {last + 1} squares, not {card[key]}"
                    report.add(("decks", name, index, key), message)


def _check_loops(edition: Edition, report: FaultCollector) -> None:
    loop = chains(edition).loop
    places = ", ".join(str(index) for index in loop)
    for name in sorted({edition["squares"][index]["deck"] for index in loop}):
        report.add(
            ("decks", name), f"its cards send a player round in an endless loop (card squares {places})"
        )


def _check_stock(edition: Edition, report: FaultCollector) -> None:
    """C1: a full table must get its cash and its star tokens."""
    amounts = edition["amounts"]
    dealt = MOST_PLAYERS * amounts.get("starting_stars", 0)
    if amounts.get("stars", dealt) < dealt:
        report.add(("amounts", "stars"), f"must be at least {dealt}, which {MOST_PLAYERS} players start with")
    cut = (MOST_PLAYERS - FEWEST_PLAYERS) * amounts.get("cash_cut", 0)
    if amounts.get("starting_cash", cut) < cut:
        message = f"must be at least {cut}, which cash_cut takes from it for {MOST_PLAYERS} players"
        report.add(("amounts", "starting_cash"), message)


def _check_cups(edition: Edition, report: FaultCollector) -> None:
    cups = of_kind(edition, "cup")
    for index in cups:
        cup = edition["squares"][index]
        if report.has("squares", index, "stars"):
            continue
        if cup.get("stars", []) != sorted(cup.get("stars", [])):
            report.add(("squares", index, "stars"), "must be the fewest stars and then the most")
        elif not (clubs := eligible_clubs(edition, cup)):
            report.add(("squares", index), "no club can enter this cup")
        elif len(clubs) == 1:
            report.add(("squares", index), "only one club can enter this cup, and a match needs two")
    target = max(edition["amounts"].get("cups_to_win", [0]))
    if target > len(cups):
        message = f"a win takes {target} cups, and the board has {len(cups)}: add cups, or lower this"
        report.add(("amounts", "cups_to_win"), message)
