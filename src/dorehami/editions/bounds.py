"""What an edition must keep within for a new game to start on it.

A stored game keeps its edition whatever these become. So a limit that is added or tightened belongs here,
and not in `schema.py` or `playable.py`, which stored editions must pass too.
"""

import json

from dorehami.editions.chains import chains
from dorehami.editions.faults import FaultCollector
from dorehami.editions.schema import Edition

LONGEST_CHAIN = 40  # A banker types in at most this many cards with one move.
MOST_DRAWS_TOLD = 10**6
MOST_KILOBYTES = 320


def check_bounds(edition: Edition, report: FaultCollector) -> None:
    _check_chains(edition, report)
    _check_size(edition, report)


def _check_chains(edition: Edition, report: FaultCollector) -> None:
    found = chains(edition)
    if found.most_draws > LONGEST_CHAIN and not found.loop:
        deck = max(found.onward, key=found.onward.__getitem__)
        draws = min(found.most_draws, MOST_DRAWS_TOLD)
        code = "long-chain" if draws < MOST_DRAWS_TOLD else "very-long-chain"
        report.add(("decks", deck), code, count=found.onward[deck], draws=draws, most=LONGEST_CHAIN)


def _check_size(edition: Edition, report: FaultCollector) -> None:
    """A small workbook can hold a large edition, since it stores a repeated text only once."""
    text = json.dumps(edition, ensure_ascii=False, separators=(",", ":"))
    kilobytes = -(-len(text.encode(errors="replace")) // 1024)
    if kilobytes > MOST_KILOBYTES:
        report.add((), "edition-too-large", kilobytes=kilobytes, most=MOST_KILOBYTES)
