"""A fact about a move, as a code with data. Each language words it as `fact-CODE`."""

from typing import NotRequired, TypedDict

# Each code lists its keys. `other` is a seat, and `amount`, `before` and `after` are money.
FACTS = {
    "cash": "amount",
    "cash_rises": "before after",
    "short_of_cash": "amount before",
    "leaves": "amount after",
    "rent_ahead": "square other amount after",
    "highest_rent": "square other amount",
    "debt": "amount after",
    "still_worth": "amount",
    "turns_left": "count",
    "for_sale": "count",
    "earns": "square amount",
    "earns_by_dice": "square amount",
    "below_price": "square amount before",
    "above_price": "square amount before",
    "joins_set": "square count total",
    "joins_rivals_set": "square other count total",
    "split_set": "square other",
    "completes_set": "group count",
    "blocks_set": "square group other",
    "gives_set": "group other count",
    "breaks_set": "group",
    "trade_prices": "before after",
    "rent_changes": "square before after",
    "raises": "square amount before after",
    "rivals_near": "square count",
    "lands_for_sale": "square amount",
    "lands_on_bill": "square amount",
    "lands_held": "square",
    "lands_free": "square",
    "option_costs": "amount before",
    "option_certain": "amount",
    "option_draws": "amount",
    "stronger_in_cups": "count",
    "weaker_in_cups": "count",
    "rival_stronger_in_cups": "other count",
    "match_chance": "square chance",
    "star_chance": "square chance otherwise",
    "stars_held": "count",
    "cup_wins": "square other",
}


class Fact(TypedDict):
    code: str
    square: NotRequired[int]
    group: NotRequired[str]
    other: NotRequired[int]
    amount: NotRequired[int]
    before: NotRequired[int]
    after: NotRequired[int]
    count: NotRequired[int]
    total: NotRequired[int]
    chance: NotRequired[float]
    otherwise: NotRequired[float]
