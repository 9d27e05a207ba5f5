"""The server's event loop.

On Windows, asyncio closes the listener for good when one client hangs up while it is being accepted
(CPython issue 93821). The selector loop does not, but it runs no subprocess and takes only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]

# An error that lasts, such as a lack of sockets, must not keep the processor busy.
_RETRY_SECONDS = 0.01


async def next_connection(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    """Passes over failed accepts for as long as the listener is open."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.ensure_future(next_connection(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.SelectorEventLoop()
