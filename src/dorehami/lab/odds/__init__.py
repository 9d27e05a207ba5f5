"""Landing odds, and what each deed earns from them."""

from dorehami.editions import Edition
from dorehami.editions.landings import Chances, landings
from dorehami.engine.core.board import Square
from dorehami.engine.monopoly.board import JAIL
from dorehami.engine.setup import board_of
from dorehami.lab.games import PARTS
from dorehami.lab.odds.shapes import DeedOdds, JailStay, Odds, RentLevel
from dorehami.lab.rent_levels import Level

DIGITS = 14  # A probability is rounded to these, since further digits are rounding noise.


def odds(edition: Edition, jail: JailStay = "short") -> Odds:
    stops, rolls_per_turn = landings(edition, stays=jail == "long")
    board = board_of(edition)
    squares, in_jail = [0.0] * board.size, 0.0
    for stop, chance in stops.items():
        if stop.held and board.squares[stop.square].kind is JAIL:
            in_jail += chance
        else:
            squares[stop.square] += chance
    levels_of = PARTS[board.game].rent_levels
    deeds: list[DeedOdds] = [
        {
            "square": deed.index,
            "levels": [_earnings(level, deed, stops, rolls_per_turn) for level in levels_of(deed)],
        }
        for deed in board.deeds
    ]
    return {
        "jail": jail,
        "squares": [round(chance, DIGITS) for chance in squares],
        "in_jail": round(in_jail, DIGITS),
        "rolls_per_turn": rolls_per_turn,
        "deeds": deeds,
    }


def _earnings(level: Level, deed: Square, stops: Chances, rolls_per_turn: float) -> RentLevel:
    per_roll = sum(
        chance * level.average_due(stop.times) for stop, chance in stops.items() if stop.square == deed.index
    )
    per_turn = round(rolls_per_turn * per_roll, DIGITS)
    return {
        "level": level.name,
        "number": level.number,
        "rent": level.rent,
        "cost": level.cost,
        "per_turn": per_turn,
        "payback": level.cost / per_turn if per_turn else None,
    }
