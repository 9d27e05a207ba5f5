"""Where things stand on the printed board, in millimetres from its top left corner.

The board is cut into pages only along the borders of its squares, and nothing in its middle crosses a cut.
"""

from itertools import accumulate, pairwise
from math import dist, sqrt
from typing import NamedTuple

SQUARE_WIDTH, SQUARE_DEPTH = 38, 62  # This is the size of a square on the side that has most.
PAGE_WIDTH, PAGE_HEIGHT = 180, 256  # This much of A4 is left inside the cut marks.
DECK_WIDTH, DECK_HEIGHT, SMALLEST_DECK = 88, 54, 30
LARGEST_EMBLEM, MARGIN = 150, 3
LETTER_WIDTH, LINE_HEIGHT = 0.6, 1.4  # A letter's width and a line's height are in font sizes.


class Box(NamedTuple):
    """It is drawn upright for someone who sits at the bottom, and then turned about its middle, x and y."""

    x: float
    y: float
    width: float
    height: float
    turn: int = 0

    def holds(self, other: "Box") -> bool:
        return abs(other.x - self.x) < self.width / 2 and abs(other.y - self.y) < self.height / 2


class Board(NamedTuple):
    side: float
    columns: int
    tiles: list[Box]  # These are the pages' parts, row by row.
    squares: list[Box]
    emblem: Box
    decks: list[Box]  # There are as many as there is room for.


def board(size: int, decks: int, *, clockwise: bool) -> Board:
    """Square 0 is at the bottom right."""
    counts = [end - corner - 1 for corner, end in pairwise(number * size // 4 for number in range(5))]
    across, down = (_squares_by_page(max(counts), page) for page in (PAGE_WIDTH, PAGE_HEIGHT))
    side = max(counts) * SQUARE_WIDTH + 2 * SQUARE_DEPTH
    near, far = SQUARE_DEPTH / 2, side - SQUARE_DEPTH / 2
    squares = []
    for number, turn in enumerate((0, 90, 180, 270) if clockwise else (270, 180, 90, 0)):
        is_level, offset = turn in (0, 180), far if turn in (0, 270) else near
        borders = [0.0, *_borders(across if is_level else down, counts[number]), side]
        # The first two sides run back towards the top left. A side's last corner belongs to the next.
        for start, end in list(pairwise(borders[::-1] if number < 2 else borders))[:-1]:
            x, y = ((start + end) / 2, offset) if is_level else (offset, (start + end) / 2)
            squares.append(Box(x, y, abs(end - start), SQUARE_DEPTH, turn))
    cuts_x, cuts_y = _cuts(across), _cuts(down)
    tiles = _grid([0, *cuts_x[1:-1], side], [0, *cuts_y[1:-1], side])
    return Board(side, len(across), tiles, squares, *_middle(_grid(cuts_x, cuts_y), side, decks))


def _squares_by_page(count: int, page: int) -> list[int]:
    """Shares a side's squares between the fewest pages. The first and the last have a corner too."""
    with_corner, without = (page - SQUARE_DEPTH) // SQUARE_WIDTH, page // SQUARE_WIDTH
    if count <= 2 * with_corner:
        return [min(count, with_corner), max(0, count - with_corner)]
    middle = [without] * -(-(count - 2 * with_corner) // without)
    spare, odd = divmod(2 * with_corner + sum(middle) - count, 2)
    middle[-1] -= odd
    return [with_corner - spare, *middle, with_corner - spare]


def _cuts(by_page: list[int]) -> list[float]:
    """Where each page's share of a side begins and ends, between the corners."""
    return [SQUARE_DEPTH + SQUARE_WIDTH * count for count in accumulate(by_page, initial=0)]


def _borders(by_page: list[int], count: int) -> list[float]:
    """A side with a square fewer has wider ones on its fullest page, so that the cuts still meet borders."""
    counts = list(by_page)
    counts[counts.index(max(counts))] -= sum(counts) - count
    cuts = _cuts(by_page)
    spans = zip(pairwise(cuts), counts, strict=True)
    return [*(start + (end - start) * step / n for (start, end), n in spans for step in range(n)), cuts[-1]]


def _grid(cuts_x: list[float], cuts_y: list[float]) -> list[Box]:
    return [
        Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
        for top, bottom in pairwise(cuts_y)
        for left, right in pairwise(cuts_x)
    ]


def _middle(rooms: list[Box], side: float, decks: int) -> tuple[Box, list[Box]]:
    """Puts the emblem and each deck in one page's part of the middle, as near the centre as they can be."""
    centre = side / 2
    largest = min(LARGEST_EMBLEM, (side - 2 * SQUARE_DEPTH) / 2)

    def emblem_in(room: Box) -> Box:
        size = min(largest, room.width - 2 * MARGIN, room.height - 2 * MARGIN)
        reach_x, reach_y = ((length - size) / 2 - MARGIN for length in (room.width, room.height))
        x = min(max(centre, room.x - reach_x), room.x + reach_x)
        return Box(x, min(max(centre, room.y - reach_y), room.y + reach_y), size, size)

    home = min(
        rooms, key=lambda room: dist(emblem_in(room)[:2], (centre, centre)) - 2 * emblem_in(room).width
    )
    emblem = emblem_in(home)
    others = sorted((room for room in rooms if room != home), key=lambda room: dist(room[:2], emblem[:2]))
    cuts = [
        home.y - home.height / 2,
        emblem.y - emblem.height / 2,
        emblem.y + emblem.height / 2,
        home.y + home.height / 2,
    ]
    above, _, below = _grid([home.x - home.width / 2, home.x + home.width / 2], cuts)
    spots = [spot for spot in map(_deck_in, [*others, above, below]) if spot.height >= SMALLEST_DECK]
    return emblem, sorted(spots, key=lambda spot: -spot.width * spot.height)[:decks]


def _deck_in(room: Box) -> Box:
    is_narrow = room.width < min(room.height, DECK_WIDTH + 2 * MARGIN)
    width, height = (room.height, room.width) if is_narrow else (room.width, room.height)
    size = min(DECK_WIDTH, width - 2 * MARGIN), min(DECK_HEIGHT, height - 2 * MARGIN)
    return Box(room.x, room.y, *size, 90 if is_narrow else 0)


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
