"""Where things stand on the printed board, in millimetres from its top left corner."""

from itertools import pairwise, product
from math import ceil, sqrt
from typing import NamedTuple

SQUARE_WIDTH, SQUARE_DEPTH = 42, 66  # This is the size of a square on the side that has most.
PAGE_WIDTH, PAGE_HEIGHT = 180, 256  # This much of A4 is left inside the cut marks.
LETTER_WIDTH, LINE_HEIGHT = 0.6, 1.4  # A letter's width and a line's height are in font sizes.


class Place(NamedTuple):
    """A square, drawn upright for someone who sits at the bottom and then turned about its middle."""

    square: int
    x: float
    y: float
    width: float
    turn: int
    corner: bool


class Tile(NamedTuple):
    x: float
    y: float
    places: list[Place]


class Board(NamedTuple):
    side: float
    depth: float
    rows: int
    columns: int
    tiles: list[Tile]


def board(size: int, *, clockwise: bool) -> Board:
    """Square 0 is at the bottom right. Sides with fewer squares have wider ones."""
    corners = [side_number * size // 4 for side_number in range(5)]
    inner = SQUARE_WIDTH * max(end - corner - 1 for corner, end in pairwise(corners))
    side = inner + 2 * SQUARE_DEPTH
    places = []
    for side_number, (corner, end) in enumerate(pairwise(corners)):
        width = inner / (end - corner - 1)
        for step in range(end - corner):
            x = side - (SQUARE_DEPTH + (step - 0.5) * width if step else SQUARE_DEPTH / 2)
            y = side - SQUARE_DEPTH / 2
            for _ in range(side_number):
                x, y = side - y, x
            # Counter-clockwise is the same ring, mirrored in the diagonal through square 0.
            turn = 90 * side_number if clockwise else 270 - 90 * side_number
            x, y = (x, y) if clockwise else (y, x)
            places.append(Place(corner + step, x, y, width if step else SQUARE_DEPTH, turn, corner=not step))
    rows, columns = ceil(side / PAGE_HEIGHT), ceil(side / PAGE_WIDTH)
    tiles = []
    for row, column in product(range(rows), range(columns)):
        width, height = side / columns, side / rows
        x, y = column * width, row * height
        near = [
            place
            for place in places
            if x - SQUARE_DEPTH < place.x < x + width + SQUARE_DEPTH
            and y - SQUARE_DEPTH < place.y < y + height + SQUARE_DEPTH
        ]
        tiles.append(Tile(x, y, near))
    return Board(side, SQUARE_DEPTH, rows, columns, tiles)


def font_size_to_fit(text: str, width: float, height: float, largest: float) -> float:
    """A font size at which the text stays inside the box."""
    longest_word = max(map(len, text.split()))
    # A wrapped line is seldom full, and each line break may leave one nearly empty.
    letters = sum(1.3 * len(line) + 4 for line in text.splitlines())
    by_area = min(
        sqrt(width * height / (letters * LETTER_WIDTH * LINE_HEIGHT)),
        height / LINE_HEIGHT / len(text.splitlines()),
    )
    return round(min(largest, by_area, max(width / (longest_word * LETTER_WIDTH), by_area / 2)), 2)
