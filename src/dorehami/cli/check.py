"""`dorehami check`."""

import json
from collections import Counter
from typing import Annotated

import typer

from dorehami import editions
from dorehami.cli.arguments import AsJson, Language, edition_to_show
from dorehami.editions.board import deck_name, groups, local
from dorehami.editions.faults import fault_words, printable
from dorehami.editions.schema import GAMES, NAME


def check(
    file: Annotated[str, typer.Argument(help="An edition's TOML, JSON, CSV, xlsx or ods file.")],
    lang: Language = None,
    as_json: AsJson = False,
) -> None:
    """Check an edition file, and list every fault and warning with its line or cell."""
    language = lang or "en"
    say, (edition, faults, warnings) = fault_words(language), editions.inspect_file(file)
    if as_json:
        lists = {"faults": faults, "warnings": warnings}
        typer.echo(json.dumps({key: [_as_json(each, language) for each in lists[key]] for key in lists}))
    else:
        for fault in faults:
            source = "" if fault.code == "unknown-edition" else f"{file}: "
            typer.echo(source + fault.as_line(language))
        for warning in warnings:
            typer.echo(f"{file}: {say('check-warning')}: {warning.as_line(language)}")
        if edition:
            typer.echo("\n".join(_summary(edition_to_show(edition, lang), language)))
            typer.echo(
                " ".join(
                    [
                        say("check-no-faults"),
                        *([say("check-warnings", count=len(warnings))] if warnings else []),
                    ]
                )
            )
    if faults:
        raise typer.Exit(1)


def _as_json(fault: editions.Fault, language: str) -> dict[str, object]:
    """What has no line or cell, such as an amount left at its default, is placed by its key."""
    return fault.as_data() | {"place": fault.place or fault.key, "message": fault.worded(language)}


def _summary(edition: editions.Edition, language: str) -> list[str]:
    """What an edition holds, in a few lines."""
    say, squares = fault_words(language), edition["squares"]
    comma = say("check-comma")
    kinds = Counter(square["kind"] for square in squares).most_common()
    prices = [square["price"] for square in squares if "price" in square]
    decks = [
        f"{printable(deck_name(edition, deck, language))} {say.number(len(cards))}"
        for deck, cards in edition["decks"].items()
    ]
    changed = [
        f"{key} {edition['amounts'][key]}"
        for key, amount in GAMES[edition["game"]].amounts.items()
        if edition["amounts"].get(key, amount.default) != amount.default
    ]
    name = printable(local(edition["name"], language), NAME.longest)
    return [
        say("check-board", name=name, game=edition["game"], count=len(squares)),
        say(
            "check-squares",
            list=comma.join(say("check-kind", kind=kind, count=count) for kind, count in kinds),
        ),
        say(
            "check-deeds", count=len(prices), least=min(prices), most=max(prices), groups=len(groups(edition))
        ),
        say("check-cards", list=comma.join(decks)) if decks else say("check-no-cards"),
        say("check-amounts", list=comma.join(changed)) if changed else say("check-usual-amounts"),
    ]
