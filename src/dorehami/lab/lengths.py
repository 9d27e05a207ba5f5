"""The median length of a game with each option, as `scripts/lengths.py` measured it."""

import json
from pathlib import Path
from typing import Any


def measured_lengths() -> dict[str, Any]:
    lengths: dict[str, Any] = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
    return lengths
