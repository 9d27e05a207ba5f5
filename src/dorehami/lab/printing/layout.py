"""Where things stand on the printed board, in millimetres from its top left corner."""

from itertools import pairwise, product
from math import ceil, sqrt
from typing import NamedTuple

WIDTH, DEPTH = 42, 66  # of a square on the fullest side
PAGE_WIDTH, PAGE_HEIGHT = 180, 256  # what is left of A4 inside the cut marks
LETTER, LINE = 0.6, 1.4  # a letter's width and a line's height, in font sizes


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
    corners = [quarter * size // 4 for quarter in range(5)]
    inner = WIDTH * max(end - corner - 1 for corner, end in pairwise(corners))
    side = inner + 2 * DEPTH
    places = []
    for quarter, (corner, end) in enumerate(pairwise(corners)):
        width = inner / (end - corner - 1)
        for step in range(end - corner):
            x = side - (DEPTH + (step - 0.5) * width if step else DEPTH / 2)
            y = side - DEPTH / 2
            for _ in range(quarter):
                x, y = side - y, x
            # Counter-clockwise is the same ring, mirrored in the diagonal through square 0.
            turn = 90 * quarter if clockwise else 270 - 90 * quarter
            x, y = (x, y) if clockwise else (y, x)
            places.append(Place(corner + step, x, y, width if step else DEPTH, turn, corner=not step))
    rows, columns = ceil(side / PAGE_HEIGHT), ceil(side / PAGE_WIDTH)
    tiles = []
    for row, column in product(range(rows), range(columns)):
        width, height = side / columns, side / rows
        x, y = column * width, row * height
        near = [
            p for p in places if x - DEPTH < p.x < x + width + DEPTH and y - DEPTH < p.y < y + height + DEPTH
        ]
        tiles.append(Tile(x, y, near))
    return Board(side, DEPTH, rows, columns, tiles)


def fit(text: str, width: float, height: float, largest: float) -> float:
    """A font size at which the text stays inside the box."""
    longest_word = max(map(len, text.split()))
    # A wrapped line is seldom full, and each line break may leave one nearly empty.
    letters = sum(1.3 * len(line) + 4 for line in text.splitlines())
    by_area = min(sqrt(width * height / (letters * LETTER * LINE)), height / LINE / len(text.splitlines()))
    return round(min(largest, by_area, max(width / (longest_word * LETTER), by_area / 2)), 2)
