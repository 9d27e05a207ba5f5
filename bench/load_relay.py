"""The load benchmark's yardstick: the server's own web stack, storing and checking nothing.

Each message goes on, as it came, to everyone at its table.
"""

from collections import defaultdict
from contextlib import suppress

from fastapi import FastAPI, WebSocket

from dorehami.server import launch
from dorehami.server.http.connection import GONE
from dorehami.server.limits import Limits

app = FastAPI()
tables: dict[str, list[WebSocket]] = defaultdict(list)


@app.websocket("/api/tables/{table_id}/live")
async def relay(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    seats = tables[table_id]
    seats.append(socket)
    with suppress(*GONE):
        await socket.send_text(await socket.receive_text())
        while True:
            text = await socket.receive_text()
            for seat in seats:
                await seat.send_text(text)
    seats.remove(socket)


if __name__ == "__main__":
    with launch.listen("127.0.0.1", 0) as listener:
        print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        launch.run(app, listener, Limits(), [])
