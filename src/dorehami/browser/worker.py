"""The worker's entry point. JSON text goes in and out, which crosses to JavaScript faster than objects do."""

import json
from collections.abc import Callable
from random import SystemRandom
from typing import Any

from dorehami.browser.boards import Boards
from dorehami.browser.device import Device
from dorehami.browser.hosted_table import refusal_of
from dorehami.browser.storage import Bridge, Storage


class Worker:
    def __init__(self, bridge: Bridge, post: Callable[[str], None], site: str) -> None:
        self._device = Device(
            Storage(bridge), lambda message: post(json.dumps(message)), site, SystemRandom()
        )
        self._boards = Boards()

    async def call(self, method: str, arguments: str, file: memoryview | None = None) -> str:
        """Calls a method of this, `Device` or `Boards`, with a file's bytes last, and gives a `Result`."""
        given = json.loads(arguments) + ([] if file is None else [bytes(file)])
        owner = next((each for each in (self, self._boards) if hasattr(each, method)), self._device)
        try:
            return json.dumps({"ok": True, "value": await getattr(owner, method)(*given)})
        except Exception as error:
            return json.dumps({"ok": False, **refusal_of(error).refusal})

    async def circles(self, rows: list[Any], token: str, call: str, given: list[Any]) -> object:
        from dorehami.browser.circles import answer

        return await answer(self._device, rows, token, call, given)
