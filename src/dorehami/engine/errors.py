"""The one error that playing can raise."""

from typing import Any

from dorehami.engine.codes import REFUSALS


class IllegalAction(Exception):
    """A refused action, which has changed nothing. `code` is the reason."""

    @property
    def code(self) -> str:
        return str(self.args[0])

    @property
    def details(self) -> dict[str, Any]:
        return dict(self.args[1]) if len(self.args) > 1 else {}

    def __str__(self) -> str:
        rule, line = REFUSALS.get(self.code, ("", self.code))
        return f"{line} ({rule})" if rule else line
