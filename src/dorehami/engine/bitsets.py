"""Sets of squares, and of seats, kept as ints with one bit for each index.

As with Python's own sets, `|` is the union, `&` the intersection, and an empty set is false. Every other
operation has a name here.
"""

from typing import Final

MOST_SQUARES: Final = 60  # A compiled int is quick only while it fits in one machine word.


def single(index: int) -> int:
    return 1 << index


def set_of(indexes: list[int]) -> int:
    bits = 0
    for index in indexes:
        bits |= 1 << index
    return bits


def has(bits: int, index: int) -> bool:
    return bits >> index & 1 != 0


def includes(bits: int, others: int) -> bool:
    """Whether every one of `others` is in `bits`."""
    return bits & others == others


def overlaps(bits: int, others: int) -> bool:
    return bits & others != 0


def without(bits: int, others: int) -> int:
    return bits & ~others


def more_than_one(bits: int) -> bool:
    return bits & (bits - 1) != 0


def count(bits: int) -> int:
    found = 0
    while bits:
        bits &= bits - 1
        found += 1
    return found


def lowest(bits: int) -> int:
    """The lowest index of a set that is not empty."""
    index = 0
    while not bits >> index & 1:
        index += 1
    return index


def indexes(bits: int) -> list[int]:
    """The members of a set, in rising order."""
    found: list[int] = []
    index = 0
    while bits:
        if bits & 1:
            found.append(index)
        bits >>= 1
        index += 1
    return found
