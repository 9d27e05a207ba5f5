import cProfile
import tracemalloc

import pytest

from dorehami.editions import EditionError, from_bytes, load
from dorehami.editions.files import MOST_BYTES
from tests.editions.costly_files import COSTLY

MOST_CALLS = 2_500_000
MOST_MEMORY = 80 * 2**20


def outcome(content, name):
    try:
        return from_bytes(content, name)
    except EditionError as error:
        return "\n".join(map(str, error.faults))


@pytest.mark.parametrize("name", COSTLY)
def test_a_costly_file_opens_or_says_why_not(name):
    make, fault = COSTLY[name]
    content = make()
    assert len(content) <= MOST_BYTES
    result = outcome(content, name)
    assert fault in result if fault else result == load("tehran")


@pytest.mark.slow
@pytest.mark.parametrize("name", COSTLY)
def test_a_costly_file_takes_bounded_work_and_memory(name):
    content = COSTLY[name][0]()
    tracemalloc.start()
    with cProfile.Profile() as profile:
        outcome(content, name)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert sum(function.callcount for function in profile.getstats()) < MOST_CALLS
    assert peak < MOST_MEMORY
