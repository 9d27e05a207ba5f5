"""The editor's work on a board. Each public method answers one call of `boardTools` in the page."""

import time
from collections.abc import Iterator
from typing import Any

from dorehami import editions
from dorehami.editions import Edition
from dorehami.editions.card_texts import with_placeholders

_SLICE_SECONDS = 0.25


class Boards:
    """Modules that play does not need are imported on first use, so that a game starts sooner."""

    def __init__(self) -> None:
        self._asked: tuple[Edition, int, int] | None = None
        self._steps: Iterator[dict[str, Any]] = iter(())

    async def check_board(self, board: Edition) -> dict[str, Any]:
        return _for_editor(editions.inspect(board))

    async def read_board(self, name: str, content: bytes) -> dict[str, Any]:
        return _for_editor(editions.inspect_bytes(content, name))

    async def try_board(self, board: Edition, players: int, games: int) -> dict[str, Any]:
        """A trial goes on only while it is asked for, a slice at a time, so the worker goes on answering."""
        from dorehami.lab.report.trial import trial_in_steps

        if self._asked != (board, players, games):
            self._steps = trial_in_steps(editions.checked(board), players, games)
        self._asked, until = None, time.monotonic() + _SLICE_SECONDS
        while not (standing := next(self._steps))["done"]:
            if time.monotonic() >= until:
                self._asked = (board, players, games)
                return standing
        if remedy := standing["remedy"]:
            remedy["edition"] = with_placeholders(remedy["edition"])
        return standing

    async def board_file(self, board: Edition, kind: str) -> str:
        """Gives the file's bytes in hex, because every answer is JSON."""
        return editions.to_bytes(editions.checked(board), f".{kind}").hex()

    async def printed_board(self, board: Edition, language: str) -> str:
        from dorehami.lab.printing import html

        return html(editions.checked(board), language)


def _for_editor(findings: editions.Findings) -> dict[str, Any]:
    return {
        "edition": findings.edition and with_placeholders(findings.edition),
        "faults": [fault.as_data() for fault in findings.faults],
        "warnings": [warning.as_data() for warning in findings.warnings],
    }
