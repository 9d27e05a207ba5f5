"""An edition as the client gets it: the file's own keys, checked and with its amounts filled in."""

from typing import Literal, NotRequired, TypedDict

Words = str | dict[str, str]
GameName = Literal["monopoly", "championspoly"]


class Square(TypedDict):
    kind: str
    name: Words
    short: NotRequired[Words]
    group: NotRequired[str]
    price: NotRequired[int]
    rent: NotRequired[int | list[int]]
    house: NotRequired[int]
    hotel: NotRequired[int]
    times: NotRequired[list[int]]
    amount: NotRequired[int]
    deck: NotRequired[str]
    stars: NotRequired[int | list[int]]
    groups: NotRequired[list[str]]
    fee: NotRequired[int]
    prize: NotRequired[int]


class Card(TypedDict):
    id: str
    effect: str
    text: NotRequired[Words]
    to: NotRequired[int]
    steps: NotRequired[int]
    times: NotRequired[int]
    amount: NotRequired[int]
    house: NotRequired[int]
    hotel: NotRequired[int]


class Group(TypedDict):
    name: NotRequired[Words]
    colour: NotRequired[str]


class Amounts(TypedDict):
    starting_cash: int
    salary: int
    note: int
    bail: int
    houses: NotRequired[int]
    hotels: NotRequired[int]
    opening_bid: NotRequired[int]
    least_raise: NotRequired[int]
    interest_percent: NotRequired[int]
    jail_tries: NotRequired[int]
    doubles_to_jail: NotRequired[int]
    set_rent_times: NotRequired[int]
    speed_die_cash: NotRequired[int]
    snake_eyes: NotRequired[int]
    cash_cut: NotRequired[int]
    stars: NotRequired[int]
    starting_stars: NotRequired[int]
    star_price: NotRequired[int]
    cups_to_win: NotRequired[list[int]]
    minutes: NotRequired[int]
    extend_minutes: NotRequired[int]


class Edition(TypedDict):
    format: int
    game: GameName
    name: Words
    squares: list[Square]
    decks: dict[str, list[Card]]
    amounts: Amounts
    groups: NotRequired[dict[str, Group]]
    set_rents: NotRequired[dict[str, int]]
