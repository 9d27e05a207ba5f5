"""The printed set's own words, and an edition's names, in one language."""

import tomllib
from pathlib import Path
from typing import Any
from unicodedata import bidirectional

from dorehami.editions import Edition
from dorehami.editions.board import Card, Square, group_name, local
from dorehami.editions.schema import FEWEST_PLAYERS, GAMES, Whole
from dorehami.errors import Problem

LANGUAGES = Path(__file__).with_name("languages")
MOST_CLUBS_NAMED = 6


def direction(text: str) -> str:
    """By its first letter, since an edition may have a name in only the other language."""
    kinds = (kind for letter in text if (kind := bidirectional(letter)) in ("L", "R", "AL"))
    return "ltr" if next(kinds, "L") == "L" else "rtl"


class Words:
    def __init__(self, edition: Edition, language: str) -> None:
        known = sorted(path.stem for path in LANGUAGES.glob("*.toml"))
        if language not in known:
            raise Problem(f"a set is printed in {' or '.join(known)}, not {language!r}")
        self.edition, self.language = edition, language
        self.texts = tomllib.loads((LANGUAGES / f"{language}.toml").read_text("utf-8"))
        self.digits = str.maketrans("0123456789,", self.texts["digits"])

    def __call__(self, key: str, **values: object) -> str:
        return self._filled(self.texts[key], values)

    def _filled(self, text: str, values: dict[str, Any]) -> str:
        return text.format_map({k: self.number(v) if isinstance(v, int) else v for k, v in values.items()})

    def number(self, number: int) -> str:
        return f"{number:,}".translate(self.digits)

    def money(self, amount: int) -> str:
        return self._filled(self.texts[self.edition["game"]]["money"], {"amount": amount})

    def name(self, thing: dict[str, Any]) -> str:
        return local(thing["name"], self.language)

    def group(self, group: str) -> str:
        return group_name(self.edition, group, self.language)

    def deck(self, deck: str) -> str:
        """A deck goes by the name of the first square that draws from it."""
        return next((self.name(each) for each in self.edition["squares"] if each.get("deck") == deck), deck)

    def caption(self, square: Square) -> str:
        """What a square says under its name."""
        kind, amounts = square["kind"], self.edition["amounts"]
        if kind == "cup":
            return "\n".join(f"{self(key)} {self.money(square[key])}" for key in ("prize", "fee"))
        if kind == "jail":
            return self("visiting")
        sums = {"start": amounts["salary"], "locker-room": amounts["bail"], "tax": square.get("amount")}
        if kind in sums:
            return self(f"on-{kind}", amount=self.money(sums[kind]))
        return self.money(square["price"]) if "price" in square else ""

    def card(self, card: Card) -> str:
        return local(card["text"], self.language) if "text" in card else self.effect(card)

    def effect(self, card: Card) -> str:
        values = card | {key: self.money(card[key]) for key in ("amount", "house", "hotel") if key in card}
        if "to" in card:
            values["to"] = self.name(self.edition["squares"][card["to"]])
        return self._filled(self.texts["effects"][card["effect"]], values)

    def entrants(self, cup: Square, clubs: list[Square]) -> str:
        """The clubs by name if they are few, and otherwise by the cup's own conditions."""
        comma = self("comma")
        if len(clubs) <= MOST_CLUBS_NAMED:
            return self("open-to", clubs=comma.join(map(self.name, clubs)))
        who = self("every-club")
        if "groups" in cup:
            who = self("clubs-of", groups=comma.join(map(self.group, cup["groups"])))
        if "stars" in cup:
            fewest, most = cup["stars"]
            who = self(
                "with-stars" if fewest == most else "with-stars-from", clubs=who, fewest=fewest, most=most
            )
        return self("open-to", clubs=who)

    def rules(self) -> list[tuple[str, str]]:
        """Each heading and its paragraph, with this edition's amounts."""
        game, values = self.edition["game"], dict(self.edition["amounts"])
        for key, amount in GAMES[game].amounts.items():
            if isinstance(amount.rule, Whole) and (amount.rule.money or key == "note"):
                values[key] = self.money(values[key])
        if targets := values.get("cups_to_win"):
            values["cups_to_win"] = self("semicolon").join(
                self(
                    "cups-for" if place < len(targets) - 1 else "cups-from",
                    cups=cups,
                    players=place + FEWEST_PLAYERS,
                )
                for place, cups in enumerate(targets)
            )
        return [(title, self._filled(text, values)) for title, text in self.texts[game]["rules"].items()]
