"""Seeded editions that pass `check`, with their values at the ends of the schema's ranges."""

import random

from dorehami.editions import EditionError, checked, schema
from dorehami.editions.bounds import LONGEST_CHAIN
from dorehami.editions.chains import chains
from dorehami.editions.schema import Series, Whole, Words

# The kinds that a board has exactly one of. A game's other kinds are drawn at random.
SINGLE = ("start", "jail", "locker-room")


def extreme_board(game, seed):
    rng = random.Random(f"{game}{seed}")
    while True:
        try:
            return checked(Maker(game, rng).edition())
        except EditionError:
            continue


class Maker:
    def __init__(self, game, rng):
        self.game, self.schema, self.rng = game, schema.GAMES[game], rng
        self.size = rng.choice([schema.FEWEST_SQUARES, schema.MOST_SQUARES])
        self.note = rng.choice([1, 1, 1, 5, schema.MOST_MONEY])
        self.groups = [f"g{number}" for number in range(rng.choice([1, 3, self.size // 3, self.size]))]
        self.decks = [f"d{number}" for number in range(rng.choice([1, schema.MOST_DECKS]))]
        self.tame = rng.choice([0, 0.5, 0.9])  # This share of the amounts of money are of an everyday size.

    def value(self, rule):
        rng = self.rng
        if isinstance(rule, Words):
            return "ش" * rng.choice([1, rule.longest])
        if isinstance(rule, Series):
            return [self.value(rule.each) for _ in range(rule.most)]
        if not isinstance(rule, Whole):
            return rng.choice(self.groups if rule.of == "group" else self.decks)
        if not rule.money:
            return rng.choice([rule.least, rule.most, rng.randint(rule.least, min(rule.most, 5))])
        if rng.random() < self.tame:
            return min(rule.most, rng.randint(1, 400) * self.note)
        return rng.choice([rule.least * self.note, rule.most])

    def fields(self, variant):
        optional = {key: rule for key, rule in variant.optional.items() if self.rng.random() < 0.3}
        if variant.one_of:
            key = self.rng.choice(variant.one_of)
            optional = {key: variant.optional[key]}
        return {key: self.value(rule) for key, rule in (variant.required | optional).items()}

    def squares(self):
        many = [kind for kind in self.schema.kinds if kind not in SINGLE]
        weights = [self.rng.choice([0, 1, 1, 20]) + 1e-9 for _ in many]
        kinds = [kind for kind in SINGLE[1:] if kind in self.schema.kinds]
        kinds += self.rng.choices(many, weights, k=self.size - 1 - len(kinds))
        self.rng.shuffle(kinds)
        return [
            {"kind": kind, "name": self.value(schema.NAME)} | self.fields(self.schema.kinds[kind])
            for kind in ["start", *kinds]
        ]

    def card(self, effect):
        fields = self.fields(self.schema.effects[effect])
        moves = {
            key: self.rng.randint(key == "steps", self.size - 1) for key in ("to", "steps") if key in fields
        }
        return {"effect": effect} | fields | moves

    def deck(self, squares):
        kinds = {"", *(square["kind"] for square in squares)}
        effects = [name for name, effect in self.schema.effects.items() if effect.needs in kinds]
        effects = self.rng.sample(effects, self.rng.choice([2, len(effects)]))
        return [
            self.card(self.rng.choice(effects)) for _ in range(self.rng.choice([1, 5, schema.MOST_CARDS]))
        ]

    def amounts(self, squares):
        amounts = {key: self.value(amount.rule) for key, amount in self.schema.amounts.items()}
        if "cups_to_win" in amounts:
            cups = sum(square["kind"] == "cup" for square in squares)
            amounts["cups_to_win"] = [min(cups, target) for target in amounts["cups_to_win"]]
            amounts["stars"] = max(amounts["stars"], 8 * amounts["starting_stars"])
            amounts["cash_cut"] = min(
                amounts["cash_cut"], amounts["starting_cash"] // 6 // self.note * self.note
            )
        return amounts | {"note": self.note}

    def edition(self):
        squares = self.squares()
        groups = [square["group"] for square in squares if "group" in square]
        clubs = [index for index, square in enumerate(squares) if square["kind"] == "club"]
        for square in squares:
            if "clubs" in square:
                square["clubs"] = clubs[: self.rng.choice([2, 3, len(clubs)])]
                for key in "groups", "stars":
                    square.pop(key, None)
            if "groups" in square:
                square["groups"] = groups[:3]
            if square["kind"] == "cup" and "stars" in square:
                square["stars"].sort()
        decks = {name: self.deck(squares) for name in self.decks}
        edition = {"format": 1, "game": self.game, "name": "Extreme", "squares": squares, "decks": decks}
        self.lengthen_chains(edition)
        for deck in decks.values():
            for number, card in enumerate(deck):
                card["id"] = str(number)
        return edition | {"amounts": self.amounts(squares)}

    def lengthen_chains(self, edition):
        """Sometimes adds cards that lead to a card square, as far as the bound on chains allows."""
        at = next((index for index, square in enumerate(edition["squares"]) if "deck" in square), None)
        if at is not None and self.rng.random() < 0.5:
            deck = edition["decks"][edition["squares"][at]["deck"]]
            while len(deck) < schema.MOST_CARDS and 0 < chains(edition).most_draws < LONGEST_CHAIN:
                deck.append({"effect": "advance", "to": at})
