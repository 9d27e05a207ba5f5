"""The frozen sample editions, as data to spoil."""

import tomllib
from pathlib import Path

import pytest

from dorehami.editions import EditionError, checked, from_bytes

SAMPLES = Path(__file__).parents[1] / "samples"
CLASSIC, DRAFT = "classic.toml", "champions-draft.toml"
GONE = object()


def sample_text(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def sample(name, changes=None):
    """The file's raw data, with values replaced by paths such as "squares.1.price"."""
    data = tomllib.loads(sample_text(name))
    for path, value in (changes or {}).items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        table = data
        for step in steps:
            table = table[step] if isinstance(step, int) else table.setdefault(step, {})
        if value is GONE:
            del table[last]
        else:
            table[last] = value
    return data


def faults(data):
    with pytest.raises(EditionError) as caught:
        checked(data)
    return [str(fault) for fault in caught.value.faults]


def file_faults(content, name):
    with pytest.raises(EditionError) as caught:
        from_bytes(content.encode() if isinstance(content, str) else content, name)
    return [str(fault) for fault in caught.value.faults]
