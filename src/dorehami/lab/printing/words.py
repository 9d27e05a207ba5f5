"""The texts of a printed set in one language: its messages, and the edition's names."""

from typing import Any
from unicodedata import bidirectional

from dorehami.editions import Edition
from dorehami.editions.board import Card, Square, deck_name, group_name, local, of_kind
from dorehami.editions.schema import GAMES, Whole
from dorehami.engine.core.rules import FEWEST_PLAYERS
from dorehami.lab.games import PARTS
from dorehami.lab.money import Money
from dorehami.translation import Translation

MOST_CLUBS_NAMED = 6
LONGEST_PLACE = 24


def direction(text: str) -> str:
    """The direction of a text's first letter. An edition may have a name in another language only."""
    kinds = (kind for letter in text if (kind := bidirectional(letter)) in ("L", "R", "AL"))
    return "ltr" if next(kinds, "L") == "L" else "rtl"


class PrintedWords:
    def __init__(self, edition: Edition, language: str) -> None:
        self.edition, self.language = edition, language
        self.say = Translation(language, "print")
        self.money = Money(edition, self.say)

    def name(self, named: dict[str, Any]) -> str:
        return local(named["name"], self.language)

    def group(self, group: str) -> str:
        return group_name(self.edition, group, self.language)

    def deck(self, deck: str) -> str:
        return deck_name(self.edition, deck, self.language)

    def place(self, kind: str) -> str:
        """What sentences call the first square of a kind: its name, or its short one if that is long."""
        square = next((each for each in self.edition["squares"] if each["kind"] == kind), None)
        if square and "short" in square and len(self.name(square)) > LONGEST_PLACE:
            return local(square["short"], self.language)
        return self.name(square) if square else ""

    def caption(self, square: Square) -> str:
        """The text under a square's name on the board."""
        kind, amounts = square["kind"], self.edition["amounts"]
        if kind == "cup":
            return "\n".join(map(" ".join, self.stakes(square)))
        if kind == "jail":
            return self.say("print-square-jail")
        if "percent" in square:
            share = self.say.percent(square["percent"] / 100)
            return self.say("print-square-tax-or-share", amount=self.money(square["amount"]), share=share)
        amount = {"start": amounts["salary"], "locker-room": amounts["bail"]}.get(kind, square.get("amount"))
        if amount is not None:
            return self.say(f"print-square-{kind}", amount=self.money(amount))
        return self.money.figure(square["price"]) if "price" in square else ""

    def stakes(self, cup: Square) -> list[tuple[str, str]]:
        """The label and amount of a cup's prize and of its fee."""
        return [(self.say(f"deed-{key}"), self.money.figure(cup[key])) for key in ("prize", "fee")]

    def card(self, card: Card) -> str:
        """The card's own text, or else the page's sentence for its effect."""
        if "text" in card:
            return self.money.card_text(card)
        variables = card | {key: self.money(card[key]) for key in ("amount", "house", "hotel") if key in card}
        if "to" in card:
            variables["square"] = self.name(self.edition["squares"][card["to"]])
        else:
            variables["square"] = self.place("jail") or self.place("locker-room")
        if "draw" in card:
            variables["deck"] = self.deck(card["draw"])
        return self.say(f"card-{card['effect']}", by="to" if "to" in card else "steps", **variables)

    def entrants(self, cup: Square, clubs: list[Square]) -> str:
        """Says who may enter a cup: the clubs by name if they are few, and otherwise the cup's conditions."""
        if len(clubs) <= MOST_CLUBS_NAMED or "clubs" in cup:
            return self.say("print-deed-open-to", clubs=self.say.listed(map(self.name, clubs)))
        sets = self.say.listed(map(self.group, cup.get("groups", [])))
        if "stars" not in cup:
            return self.say("deed-open-to-sets" if sets else "deed-open-to-all", sets=sets)
        least, most = cup["stars"]
        message = "deed-open-to-both" if sets else "deed-open-to-stars"
        return self.say(message, sets=sets, least=least, most=most, ratings=most - least + 1)

    def rules(self) -> list[tuple[str, str]]:
        """Each heading of the rules sheet and its paragraph, with this edition's amounts and names."""
        game, amounts = self.edition["game"], dict(self.edition["amounts"])
        for key, amount in GAMES[game].amounts.items():
            if isinstance(amount.rule, Whole) and (amount.rule.money or key == "note"):
                amounts[key] = self.money(amounts[key])
        if "cups_to_win" in amounts:
            amounts["cups_to_win"] = self._cups_to_win(amounts["cups_to_win"])
        names = {
            kind.replace("-", "_"): self.place(kind) for kind in ("start", "jail", "rest", "locker-room")
        }
        decks = list(dict.fromkeys(map(self.deck, self.edition["decks"])))
        counts = {"deck_count": len(decks), "rest_count": len(of_kind(self.edition, "rest"))}
        variables: dict[str, Any] = {**amounts, **names, **counts, "decks": self.say.listed(decks)}
        sections = [
            f"print-{game}-{section}"
            for section in PARTS[game].rule_sections
            if section != "locker-room" or names["locker_room"]
        ]
        return [(self.say(f"{each}-title", **variables), self.say(each, **variables)) for each in sections]

    def _cups_to_win(self, targets: list[int]) -> str:
        *exact, (most_players, last) = enumerate(targets, FEWEST_PLAYERS)
        parts = [self.say("print-cups-for", cups=cups, players=players) for players, cups in exact]
        parts.append(self.say("print-cups-from", cups=last, players=most_players))
        return self.say("print-semicolon").join(parts)
