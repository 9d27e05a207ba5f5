"""asyncio's own Proactor loop, over a stand-in for the part that only Windows has."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from unittest import mock

import pytest

from dorehami.server.event_loop import next_connection


@pytest.mark.parametrize("guarded", [True, False])
def test_the_listener_outlives_a_client_that_hangs_up_only_if_guarded(guarded):
    errors = [OSError(22, "The specified network name is no longer available"), ConnectionResetError()]

    async def accept(listener):
        if errors:
            raise errors.pop()
        if served.called:
            await loop.create_future()
        return socket.socket(), ("127.0.0.1", 1)

    async def until_served_or_closed():
        while not served.called and listener.fileno() != -1:
            await asyncio.sleep(0)

    proactor, served = mock.Mock(), mock.Mock(side_effect=asyncio.Protocol)
    proactor.recv.side_effect = proactor.recv_into.side_effect = lambda *_: loop.create_future()
    proactor.accept = lambda sock: loop.create_task(
        next_connection(accept, sock) if guarded else accept(sock)
    )
    with closing(BaseProactorEventLoop(proactor)) as loop, socket.create_server(("127.0.0.1", 0)) as listener:
        server = loop.run_until_complete(loop.create_server(served, sock=listener))
        loop.run_until_complete(until_served_or_closed())
        assert served.called == (listener.fileno() != -1) == guarded
        server.close()
        loop.run_until_complete(asyncio.sleep(0.01))


def test_a_closed_listener_is_not_tried_again():
    async def accept(listener):
        return listener.accept()

    with socket.socket() as listener:
        pass
    with pytest.raises(OSError):
        asyncio.run(next_connection(accept, listener))
