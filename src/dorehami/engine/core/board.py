"""An edition's squares and cards, laid out for quick look-up. Nothing here changes during a game.

A set of squares is an int with bit `1 << index` for each, which is why a board has at most 60.
"""

from typing import Any, Final, final

NOWHERE: Final = -1
PRIME: Final = 67  # each square's bit leaves a different remainder

START: Final = 0
REST: Final = 1
CARD: Final = 2
TAX: Final = 3
STREET: Final = 4
STATION: Final = 5
UTILITY: Final = 6
JAIL: Final = 7
GO_TO_JAIL: Final = 8
CLUB: Final = 9
CUP: Final = 10
LOCKER_ROOM: Final = 11

KINDS: Final = {
    "start": START,
    "rest": REST,
    "card": CARD,
    "tax": TAX,
    "street": STREET,
    "station": STATION,
    "utility": UTILITY,
    "jail": JAIL,
    "go-to-jail": GO_TO_JAIL,
    "club": CLUB,
    "cup": CUP,
    "locker-room": LOCKER_ROOM,
}


def half(amount: int, note: int) -> int:
    """G15: a half is rounded down to the smallest note."""
    return amount // (2 * note) * note


def count(bits: int) -> int:
    found = 0
    while bits:
        bits &= bits - 1
        found += 1
    return found


def indexes(bits: int) -> list[int]:
    found: list[int] = []
    index = 0
    while bits:
        if bits & 1:
            found.append(index)
        bits >>= 1
        index += 1
    return found


@final
class Sums:
    """Adds up one amount for each square over any set of squares, by looking them up eight at a time."""

    def __init__(self, amounts: list[int]) -> None:
        self.table: Final[list[int]] = [
            sum([amount for bit, amount in enumerate(amounts[first : first + 8]) if byte >> bit & 1])
            for first in range(0, len(amounts), 8)
            for byte in range(256)
        ]

    def of(self, squares: int) -> int:
        total, row = 0, 0
        while squares:
            total += self.table[row + (squares & 255)]
            squares >>= 8
            row += 256
        return total


@final
class Card:
    def __init__(self, deck: int, rank: int, data: dict[str, Any]) -> None:
        self.deck: Final = deck
        self.rank: Final = rank  # its place in the edition's own order
        self.id: Final[str] = data["id"]
        self.effect: Final[str] = data["effect"]
        self.to: Final[int] = data.get("to", 0)
        self.steps: Final[int] = data.get("steps", 0)
        self.times: Final[int] = data.get("times", 0)
        self.amount: Final[int] = data.get("amount", 0)
        self.house: Final[int] = data.get("house", 0)
        self.hotel: Final[int] = data.get("hotel", 0)


@final
class Square:
    def __init__(self, index: int, data: dict[str, Any], amounts: dict[str, Any], decks: list[str]) -> None:
        note: int = amounts["note"]
        rent = data.get("rent", data.get("times", []))
        self.index: Final = index
        self.bit: Final[int] = 1 << index
        self.kind: Final[int] = KINDS[data["kind"]]
        self.price: Final[int] = data.get("price", 0)
        self.half: Final[int] = half(self.price, note)
        # On its mortgage, rounded up (M16).
        self.interest: Final[int] = -(-self.half * amounts.get("interest_percent", 0) // (100 * note)) * note
        self.rent: Final[list[int]] = [rent] if isinstance(rent, int) else list(rent)
        self.house: Final[int] = data.get("house", 0)
        self.hotel: Final[int] = data.get("hotel", self.house)
        self.amount: Final[int] = data.get("amount", 0)
        self.deck: Final[int] = decks.index(data["deck"]) if self.kind == CARD else NOWHERE
        self.stars: Final[int] = data["stars"] if self.kind == CLUB else 0
        self.fee: Final[int] = data.get("fee", 0)
        self.prize: Final[int] = data.get("prize", 0)
        self.group = NOWHERE  # a deed's place in `Board.groups`
        self.set = 0  # the deeds of its group, itself included
        self.clubs = 0  # a cup's eligible clubs


@final
class Group:
    """A colour set, or all the stations, or all the utilities."""

    def __init__(self, index: int, name: str, squares: list[Square], set_rent: int) -> None:
        self.index: Final = index
        self.name: Final = name
        self.squares: Final = squares
        self.kind: Final[int] = squares[0].kind
        self.set_rent: Final = set_rent
        self.set: Final[int] = sum([square.bit for square in squares])


@final
class Board:
    """Built from checked edition data, which it trusts."""

    def __init__(self, data: dict[str, Any]) -> None:
        decks: dict[str, list[dict[str, Any]]] = data.get("decks", {})
        self.data: Final = data
        self.game: Final[str] = data["game"]
        self.amounts: Final[dict[str, Any]] = data["amounts"]
        self.note: Final[int] = self.amounts["note"]
        # Sorted, so that a record whose keys were reordered still shuffles each deck alike.
        self.deck_names: Final[list[str]] = sorted(decks)
        self.decks: Final[list[list[Card]]] = [
            [Card(deck, rank, card) for rank, card in enumerate(decks[name])]
            for deck, name in enumerate(self.deck_names)
        ]
        self.squares: Final[list[Square]] = [
            Square(index, square, self.amounts, self.deck_names)
            for index, square in enumerate(data["squares"])
        ]
        self.size: Final[int] = len(self.squares)
        self.deeds: Final[list[Square]] = [s for s in self.squares if "price" in data["squares"][s.index]]
        self.every_deed: Final[int] = sum([deed.bit for deed in self.deeds])
        self.by_remainder: Final[list[Square]] = [self.squares[0]] * PRIME
        for square in self.squares:
            self.by_remainder[square.bit % PRIME] = square
        self.prices: Final = Sums([square.price for square in self.squares])
        self.halves: Final = Sums([square.half for square in self.squares])
        self.interests: Final = Sums([square.interest for square in self.squares])
        self.cups: Final[list[Square]] = [square for square in self.squares if square.kind == CUP]
        self.groups: Final[list[Group]] = _groups(self.deeds, data)
        for cup in self.cups:
            cup.clubs = _eligible(data["squares"][cup.index], self.groups)

    def among(self, bits: int) -> list[Square]:
        """The squares of a set, in board order."""
        found: list[Square] = []
        while bits:
            lowest = bits & -bits
            found.append(self.by_remainder[lowest % PRIME])
            bits ^= lowest
        return found

    def first(self, kind: int) -> int:
        for square in self.squares:
            if square.kind == kind:
                return square.index
        return NOWHERE

    def steps_to(self, origin: int, target: int) -> int:
        """Forward, and never zero: from a square to itself is a whole lap."""
        return target - origin if target > origin else target - origin + self.size

    def steps_to_kind(self, origin: int, kind: int) -> int:
        steps = 1
        while self.squares[(origin + steps) % self.size].kind != kind:
            steps += 1
        return steps


def _groups(deeds: list[Square], data: dict[str, Any]) -> list[Group]:
    members: dict[tuple[int, str], list[Square]] = {}
    for deed in deeds:
        source = data["squares"][deed.index]
        name: str = source["group"] if deed.kind == STREET or deed.kind == CLUB else source["kind"]
        members.setdefault((deed.kind, name), []).append(deed)
    groups: list[Group] = []
    for key, squares in members.items():
        together = sum([square.rent[0] for square in squares])
        group = Group(len(groups), key[1], squares, data.get("set_rents", {}).get(key[1], together))
        for square in squares:
            square.group = group.index
            square.set = group.set
        groups.append(group)
    return groups


def _eligible(cup: dict[str, Any], groups: list[Group]) -> int:
    clubs = 0
    for group in groups:
        if "groups" not in cup or group.name in cup["groups"]:
            for club in group.squares:
                if "stars" not in cup or cup["stars"][0] <= club.stars <= cup["stars"][1]:
                    clubs |= club.bit
    return clubs
