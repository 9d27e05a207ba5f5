"""Who sits with whom, so that people meet again as seldom as they can.

All the rounds to come are planned together, because the best next round can spoil the ones after it.
Arithmetic gives a perfect plan for many sizes, and a search of bounded length improves on the rest.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

Tables = list[list[int]]
Plan = list[Tables]

# A search may weigh this many swaps, which bounds its time whatever the sizes are.
_MOST_SWAPS_WEIGHED = 150_000
# Each repeat costs this, and one more for each earlier meeting, so that repeats are few and then spread.
_REPEAT = 16
# For each finite field whose size p**k is not prime: p, and x**k in lower powers, the constant first.
_FIELDS = {4: (2, [1, 1]), 8: (2, [1, 1, 0]), 9: (3, [1, 1]), 16: (2, [1, 1, 0, 0])}


def table_sizes(count: int, table_size: int) -> list[int]:
    """As few tables as hold everyone. Nobody can play alone, so an odd count in twos has a table of three."""
    tables = min(math.ceil(count / table_size), count // 2)
    return [count // tables + (index < count % tables) for index in range(tables)]


def plan(entrants: Sequence[int], table_size: int, rounds: int, past: Tables, random: Random) -> Plan:
    """Gives the tables of so many rounds. `past` has the tables that have been played at."""
    drawn = random.sample(entrants, len(entrants))
    sizes, numbers = table_sizes(len(drawn), table_size), {entrant: n for n, entrant in enumerate(drawn)}
    earlier = [[numbers[entrant] for entrant in table if entrant in numbers] for table in past]
    best: tuple[float, Plan] = math.inf, []
    for start in _starts(sizes, rounds, random):
        best = min(best, _Search(start, earlier, len(drawn)).run(random))
        if best[0] == 0:
            break
    return [[[drawn[number] for number in table] for table in tables] for tables in best[1]]


def _starts(sizes: list[int], rounds: int, random: Random) -> Iterator[Plan]:
    count = sum(sizes)
    orders = [random.sample(range(count), count) for _ in range(rounds)]
    shuffled = [[order[index :: len(sizes)] for index in range(len(sizes))] for order in orders]
    if len(sizes) > 1:
        worked_out = _round_robin(count) if len(sizes) == count // 2 else _lines(len(sizes), count)
        yield [*_evened(worked_out, sizes), *shuffled][:rounds]
    yield shuffled


def _round_robin(count: int) -> Plan:
    """The circle method. With an odd count, whoever would sit out joins a pair."""
    ring = count - 1 + count % 2
    rounds = []
    for turn in range(ring):
        pairs = [[(turn + step) % ring, (turn - step) % ring] for step in range(1, ring // 2 + 1)]
        if count % 2:
            pairs[0].append(turn)
        rounds.append(pairs if count % 2 else [*pairs, [turn, ring]])
    return rounds


def _lines(tables: int, count: int) -> Plan:
    """Entrants are points of a space over a field with an element for each table. A round is a direction.

    In a plane, two points share one line only. Where no such field exists, remainders stand in for it.
    """
    depth = next(digits for digits in range(2, count) if tables**digits >= count)
    points = list(product(range(tables), repeat=depth))[:count]
    # Those that end in 1 come first, because they split an unfinished space evenly.
    slopes = [
        (*start, 1, *[0] * (depth - 1 - length))
        for length in reversed(range(depth))
        for start in product(range(tables), repeat=length)
    ]
    rounds = []
    for slope in slopes:
        seated: Tables = [[] for _ in range(tables)]
        for number, point in enumerate(points):
            seated[_dot(slope, point, tables)].append(number)
        rounds.append(seated)
    return rounds


def _dot(first: Sequence[int], second: Sequence[int], size: int) -> int:
    """An element of the field is a polynomial, whose coefficients are the number's digits in base p."""
    prime, overflow = _FIELDS.get(size, (size, [0]))
    powers = [prime**power for power in range(len(overflow))]
    total = [0] * len(powers)
    for one, other in zip(first, second, strict=True):
        term = [one // power % prime for power in powers]
        for power in powers:
            total = [was + other // power % prime * more for was, more in zip(total, term, strict=True)]
            term = [lower + term[-1] * more for lower, more in zip([0, *term], overflow, strict=False)]
    return sum(digit % prime * power for digit, power in zip(total, powers, strict=True))


def _evened(rounds: Plan, sizes: list[int]) -> Iterator[Tables]:
    """Moves people from tables that are too full to those that are too empty."""
    for tables in rounds:
        sized = list(zip(sorted(tables, key=len, reverse=True), sizes, strict=True))
        spare = [number for table, size in sized for number in table[size:]]
        yield [table[:size] + [spare.pop() for _ in range(size - len(table))] for table, size in sized]


class _Search:
    """A tabu search. Each step takes someone who meets another again, and makes their best swap."""

    def __init__(self, start: Plan, earlier: Tables, count: int) -> None:
        self._plan = [[list(table) for table in tables] for tables in start]
        self._count = count
        self._met = [[0] * count for _ in range(count)]
        # A meeting costs this, by how many the pair has had before it.
        self._price = [0, *range(_REPEAT, _REPEAT + len(earlier) + len(start) + 1)]
        for table in earlier:
            self._meet(table, 1)
        self._cost = sum(self._meet(table, 1) for tables in self._plan for table in tables)

    def run(self, random: Random) -> tuple[int, Plan]:
        best = self._cost, self._copy()
        resting: dict[tuple[int, int], int] = {}
        for step in range(_MOST_SWAPS_WEIGHED // (self._count + 20) if len(self._plan[0]) > 1 else 0):
            if best[0] == 0:
                break
            number, table, one = self._someone_repeating(random)
            swaps = [
                (change, random.random(), other, there)
                for change, other, there in self._swaps(self._plan[number], table, one)
                if resting.get((number, other), 0) <= step or self._cost + change < best[0]
            ]
            if not swaps:
                continue
            change, luck, other, there = min(swaps)
            # A step that makes things worse is seldom taken, but it is the way out of a dead end.
            if change <= 0 or random.random() < math.exp(-4 * change / _REPEAT):
                self._swap(table, one, there, other)
                resting[number, one] = resting[number, other] = step + 3 + int(5 * luck)
                if self._cost < best[0]:
                    best = self._cost, self._copy()
        return best

    def _copy(self) -> Plan:
        return [[list(table) for table in tables] for tables in self._plan]

    def _meet(self, table: list[int], times: int) -> int:
        """Counts a table's meetings in, or with -1 out, and gives the change in cost."""
        change = 0
        for one, other in combinations(table, 2):
            before = self._met[one][other]
            self._met[one][other] = self._met[other][one] = before + times
            change += times * self._price[min(before, before + times)]
        return change

    def _someone_repeating(self, random: Random) -> tuple[int, list[int], int]:
        """There is one while the cost is above zero. Looks from a random round and table onwards."""
        first = random.randrange(len(self._plan))
        for number in [*range(first, len(self._plan)), *range(first)]:
            tables = self._plan[number]
            cut = random.randrange(len(tables))
            for table in tables[cut:] + tables[:cut]:
                if pairs := [pair for pair in combinations(table, 2) if self._met[pair[0]][pair[1]] > 1]:
                    return number, table, random.choice(random.choice(pairs))
        raise AssertionError("a plan that costs something has a repeat")

    def _swaps(self, tables: Tables, table: list[int], one: int) -> Iterator[tuple[int, int, list[int]]]:
        """Gives each swap's change in cost, with the other person and their table."""
        met, price = self._met, self._price
        mine, staying = met[one], [each for each in table if each != one]
        saved = sum([price[mine[each] - 1] for each in staying])
        for there in tables:
            if there is not table:
                joining = sum([price[mine[each]] for each in there]) - saved
                for other in there:
                    theirs = met[other]
                    gained = sum([price[theirs[each]] for each in staying])
                    lost = sum([price[theirs[each] - 1] for each in there if each != other])
                    yield joining - price[mine[other]] + gained - lost, other, there

    def _swap(self, table: list[int], one: int, there: list[int], other: int) -> None:
        self._cost += self._meet(table, -1) + self._meet(there, -1)
        table[table.index(one)], there[there.index(other)] = other, one
        self._cost += self._meet(table, 1) + self._meet(there, 1)
