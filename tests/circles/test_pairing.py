import math
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dorehami.circles.tournaments.pairing import plan, table_sizes
from tests.support.tournaments import repeats

EVERY_SIZE = list(product(range(4, 65), range(2, 9)))


def planned(count, size, rounds, past=()):
    tables = plan(range(count), size, rounds, list(past), Random(count))
    assert len(tables) == rounds
    for each in tables:
        assert sorted(entrant for table in each for entrant in table) == list(range(count))
        assert sorted(map(len, each)) == sorted(table_sizes(count, size))
    return tables


def fewest_repeats_in_two_rounds(sizes):
    """Each table of the first round is spread as evenly as it can be over those of the second."""
    spread = [
        size // len(sizes) + (table < size % len(sizes)) for size in sizes for table in range(len(sizes))
    ]
    return sum(math.comb(together, 2) for together in spread)


def test_tables_are_few_and_even_and_nobody_sits_alone():
    for count, size in EVERY_SIZE:
        sizes = table_sizes(count, size)
        assert sum(sizes) == count and min(sizes) >= 2 and max(sizes) - min(sizes) <= 1
        if size == 2 and count % 2:
            assert sizes.count(3) == 1
        else:
            assert len(sizes) == math.ceil(count / size)


@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [
        (16, 4, 3),
        (16, 4, 5),
        (15, 4, 5),
        (9, 3, 4),
        (15, 3, 5),
        (24, 4, 5),
        (25, 5, 6),
        (36, 6, 3),
        (64, 8, 9),
        (64, 4, 16),
        (4, 2, 3),
        (20, 2, 19),
        (7, 2, 3),
    ],
)
def test_nobody_meets_twice_where_that_can_be_done(count, size, rounds):
    assert repeats(planned(count, size, rounds)) == 0


@pytest.mark.parametrize(("count", "size"), [(5, 4), (6, 3), (7, 4), (8, 4)])
def test_three_rounds_at_two_tables_are_as_good_as_the_best_of_all(count, size):
    first = table_sizes(count, size)[0]
    splits = [[table, set(range(count)) - set(table)] for table in combinations(range(count), first)]
    best = min(repeats([splits[0], *later]) for later in product(splits, repeat=2))
    assert repeats(planned(count, size, 3)) == best


@settings(max_examples=5, deadline=None)
@given(st.sampled_from(EVERY_SIZE))
def test_two_rounds_have_the_fewest_repeats_there_can_be(sizes):
    assert repeats(planned(*sizes, 2)) == fewest_repeats_in_two_rounds(table_sizes(*sizes))


@pytest.mark.slow
def test_every_size_has_the_fewest_repeats_in_two_rounds_and_none_in_three_where_tables_are_many():
    for count, size in EVERY_SIZE:
        sizes = table_sizes(count, size)
        assert repeats(planned(count, size, 2)) == fewest_repeats_in_two_rounds(sizes), (count, size)
        if len(sizes) >= max(3, *sizes):
            assert repeats(planned(count, size, 3)) == 0, (count, size)


def test_a_new_plan_minds_the_rounds_that_were_played():
    played = planned(16, 4, 3)[0]
    assert repeats([played, *planned(17, 4, 2, played)]) == 0
