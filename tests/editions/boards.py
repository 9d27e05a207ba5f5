"""The frozen sample editions, as data to spoil."""

import tomllib
from copy import deepcopy
from pathlib import Path

import pytest

from dorehami.editions import EditionError, checked, from_bytes

SAMPLES = Path(__file__).parents[1] / "samples"
CLASSIC, DRAFT = "classic.toml", "champions-draft.toml"
GONE = object()


def sample_text(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def sample(name, changes=None):
    """The file's raw data, with changes."""
    return changed(tomllib.loads(sample_text(name)), changes or {})


def changed(data, changes):
    """A copy of the data, with values replaced by paths such as "squares.1.price"."""
    data = deepcopy(data)
    for path, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        table = data
        for step in steps:
            table = table[step] if isinstance(step, int) else table.setdefault(step, {})
        if value is GONE:
            del table[last]
        else:
            table[last] = value
    return data


def in_english(found):
    """Each is worded in Persian too, which fails if that message needs data that the fault lacks."""
    assert all(fault.as_line("fa") != str(fault) for fault in found)
    return list(map(str, found))


def faults(data):
    with pytest.raises(EditionError) as caught:
        checked(data)
    return in_english(caught.value.faults)


def file_faults(content, name):
    with pytest.raises(EditionError) as caught:
        from_bytes(content.encode() if isinstance(content, str) else content, name)
    return in_english(caught.value.faults)
