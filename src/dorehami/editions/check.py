"""Checks an edition's data, key by key and then as a board, and fills in its amounts."""

from typing import Any

from dorehami.editions import schema
from dorehami.editions.board import of_kind
from dorehami.editions.bounds import check_bounds
from dorehami.editions.card_texts import filled_text, has_placeholders
from dorehami.editions.colours import colour_groups_as_named
from dorehami.editions.faults import EditionError, FaultCollector, Findings, KeyPath, found
from dorehami.editions.playable import check_playable
from dorehami.editions.references import LABEL, SquareFinder
from dorehami.editions.schema import Edition, GameSchema, Keys, Variant, Word
from dorehami.editions.values import ValueChecker

REQUIRED = ("format", "game", "name", "squares")


def checked(raw: object) -> Edition:
    """A sound copy of the data, on which a new game may start, or an EditionError with every fault.

    The copy has `decks` and every amount.
    """
    return examined(raw).sound_edition()


def examined(raw: object) -> Findings:
    """The same check, which returns the faults. The warnings about a sound board are not looked for."""
    report = FaultCollector()
    try:
        edition = _edition(ValueChecker(report), raw, is_new=True)
        if edition.get("squares"):
            check_bounds(edition, report)
    except EditionError as stopped:
        return Findings(None, stopped.faults, [])
    return Findings(None if report.faults else edition, report.faults, report.warnings)


def stored(raw: object) -> Edition:
    """An equal copy of the edition that a record holds, or an EditionError if that is damaged.

    The record's hashes cover its edition, so no default is filled in and no bound for new games applies.
    An amount that is added to the schema later must therefore be optional here and in the engine.
    """
    report = FaultCollector()
    edition = _edition(ValueChecker(report), raw, is_new=False)
    if not report.faults and isinstance(raw, dict):
        for key in edition | raw:
            if edition.get(key) != raw.get(key):
                report.add((key,), "altered")
    if report.faults:
        raise EditionError(report.faults)
    return edition


def _edition(values: ValueChecker, raw: object, *, is_new: bool) -> Edition:
    report = values.report
    top = values.record(raw, ())
    if (report.faults and not top) or _is_newer(report, top.get("format")):
        return {}
    name = values.choice(top["game"], schema.GAMES, ("game",)) if "game" in top else ""
    game = schema.GAMES.get(name) or _likeliest_game(top.get("squares"))
    values.keys(top, dict.fromkeys((*REQUIRED, *schema.EDITION, *game.tables)), REQUIRED, ())
    values.squares = SquareFinder(top.get("squares"))
    amounts = _amounts(values, game, top.get("amounts", {}), is_new)
    edition = {
        **values.fields(top, {"format": schema.Whole(1, schema.FORMAT)}, ()),
        "game": name,
        **values.fields(top, schema.EDITION, ()),
        "squares": _squares(values, game, top["squares"]) if "squares" in top else [],
        "decks": _decks(values, game, top.get("decks", {})),
        "amounts": amounts,
    }
    if groups := _groups(values, top.get("groups", {})):
        edition["groups"] = groups
    if "set_rents" in game.tables and top.get("set_rents", {}) != {}:
        rents = _named(values, top["set_rents"], "set_rents", schema.GROUP_ID, schema.MOST_SQUARES)
        edition["set_rents"] = values.fields(rents, dict.fromkeys(rents, schema.MONEY), ("set_rents",))
    if edition["squares"]:
        check_playable(edition, game, report)
    if is_new and not report.faults:
        _fill_in_texts(values, edition)
        _drop_unused_zeros(edition)
        colour_groups_as_named(edition)
    return edition


def _fill_in_texts(values: ValueChecker, edition: Edition) -> None:
    for name, cards in edition["decks"].items():
        for index, card in enumerate(cards):
            if has_placeholders(card):
                path = ("decks", name, index, "text")
                card["text"] = values.words(filled_text(edition, card), schema.CARD_TEXT, path)


def _drop_unused_zeros(edition: Edition) -> None:
    """A sheet has a street's six rent columns, and a zero in those that a station cannot reach is empty."""
    for kind, key in (("station", "rent"), ("utility", "times")):
        places = of_kind(edition, kind)
        for figures in (edition["squares"][index][key] for index in places):
            while len(figures) > len(places) and figures[-1] == 0:
                figures.pop()


def _is_newer(report: FaultCollector, version: object) -> bool:
    """A later format may mean other things by its keys, so nothing else is judged."""
    if type(version) is int and version > schema.FORMAT:
        report.add(("format",), "newer-format", **found(version), most=schema.FORMAT)
    return report.has("format")


def _likeliest_game(squares: object) -> GameSchema:
    """With no sound `game`, the squares say which rules to find the other faults by."""
    listed = squares if isinstance(squares, list) else []
    kinds = [square.get("kind") for square in listed if isinstance(square, dict)]
    return max(schema.GAMES.values(), key=lambda game: sum(kinds.count(kind) for kind in game.kinds))


def _amounts(values: ValueChecker, game: GameSchema, raw: object, fills_defaults: bool) -> dict[str, Any]:
    path = ("amounts",)
    given = values.record(raw, path)
    defaults = {key: amount.default for key, amount in game.amounts.items()} if fills_defaults else {}
    values.keys(given, game.amounts, () if fills_defaults else game.amounts, path)
    amounts = defaults | given
    rules = {key: amount.rule for key, amount in game.amounts.items()}
    note = values.fields(amounts, {"note": rules.pop("note")}, path)
    values.note = note.get("note", 1)
    return note | values.fields(amounts, rules, path)


def _variant(
    values: ValueChecker, raw: object, tag: str, variants: dict[str, Variant], common: Keys, path: KeyPath
) -> dict[str, Any]:
    """Checks a square by its `kind`, or a card by its `effect`. Only the first common key is required."""
    table = values.record(raw, path)
    if not table and values.report.has(*path):
        return {}
    if tag == "kind":
        table.pop(LABEL, None)  # It only serves to find the square.
    name = values.choice(table[tag], variants, (*path, tag)) if tag in table else None
    required = [tag, next(iter(common))]
    if name is None:
        possible = {key: None for each in variants.values() for key in each.keys}
        values.keys(table, [tag, *common, *possible], required, path)
        return values.fields(table, common, path)
    variant = variants[name]
    rules = common | variant.keys
    # A zero for a key that only other variants have is as good as none.
    table = {
        key: value
        for key, value in table.items()
        if value != 0 or key in rules or key not in schema.EVERY_KEY
    }
    values.keys(table, [tag, *rules], [*required, *variant.required], path)
    return {tag: name} | values.fields(table, rules, path)


def _squares(values: ValueChecker, game: GameSchema, raw: object) -> list[dict[str, Any]]:
    squares = values.items(raw, schema.FEWEST_SQUARES, schema.MOST_SQUARES, "squares", ("squares",))
    return [
        _variant(values, square, "kind", game.kinds, schema.SQUARE, ("squares", index))
        for index, square in enumerate(squares)
    ]


def _named(values: ValueChecker, raw: object, key: str, ids: Word, most: int) -> dict[str, object]:
    """Checks a table whose keys are ids of the author's choosing."""
    named: dict[str, object] = {}
    for written, value in values.table(raw, (key,), most).items():
        name = values.word(written, ids, (key, written)) or written
        if name in named:
            values.report.add((key, written), "given-twice")
        named[name] = value
    return named


def _decks(values: ValueChecker, game: GameSchema, raw: object) -> dict[str, list[dict[str, Any]]]:
    decks = {}
    for name, deck in _named(values, raw, "decks", schema.DECK_ID, schema.MOST_DECKS).items():
        cards = values.items(deck, 1, schema.MOST_CARDS, "cards", ("decks", name))
        decks[name] = [
            _variant(values, card, "effect", game.effects, schema.CARD, ("decks", name, index))
            for index, card in enumerate(cards)
        ]
    return decks


def _groups(values: ValueChecker, raw: object) -> dict[str, dict[str, Any]]:
    groups = {}
    for name, group in _named(values, raw, "groups", schema.GROUP_ID, schema.MOST_SQUARES).items():
        table = values.record(group, ("groups", name))
        values.keys(table, schema.GROUP, (), ("groups", name))
        groups[name] = values.fields(table, schema.GROUP, ("groups", name))
    return groups
