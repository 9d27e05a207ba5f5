"""The fairness benchmark's other address, which spends each of its allowances as dearly as it can."""

import asyncio
import copy
import io
import itertools
import json
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.synchronize import Event
from typing import Any

import httpx
import openpyxl
from openpyxl.styles import Font
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from dorehami import editions
from dorehami.editions.starter import starter

ADDRESS = {"X-Forwarded-For": "192.0.2.2"}
EIGHT_PEOPLE = [{"name": str(seat)} for seat in range(8)]
EIGHT_HARD_BOTS = [{"bot": "hard"}] * 8
RICH = {"dealt_deeds": 3, "starting_cash": 10**5}
LARGEST_TEXT = 60
LANGUAGES = ["en", "fa", "de", "fr", "es", "it", "tr", "ar", "ru", "ku", "az", "ur"]

Job = Callable[[], Awaitable[object]]
keys = map(str, itertools.count())


def large_board(number: int) -> bytes:
    """It has sixty squares with long names in many languages, and as many cards as then fit in a file."""
    board = copy.deepcopy(starter("monopoly", 60))
    for index, square in enumerate(board["squares"]):
        square["name"] = {code: f"{number} {index} ".ljust(LARGEST_TEXT, "ش") for code in LANGUAGES}
    for deck in "abcde":
        card = {"effect": "collect", "amount": 10}
        board["decks"][deck] = [
            {"id": f"{deck}{n}", "text": f"{n} ".ljust(200, "x"), **card} for n in range(100)
        ]
    return editions.to_bytes(board, ".toml")


def costly_workbook() -> bytes:
    """A playable board, with as many empty formatted cells as an upload has room for."""
    book, file = (
        openpyxl.load_workbook(io.BytesIO(editions.to_bytes(editions.load("classic"), ".xlsx"))),
        io.BytesIO(),
    )
    for row, column in itertools.product(range(200, 1400), range(1, 60)):
        book.worksheets[0].cell(row, column).font = Font(bold=True)
    book.save(file)
    return file.getvalue()


class Hog:
    """Each method in `HOGS` sets something up, and gives jobs that are then run again and again at once."""

    def __init__(self, port: int, http: httpx.AsyncClient) -> None:
        self.url, self.http = f"ws://127.0.0.1:{port}/api/tables", http
        self._boards: list[str] = []

    async def ask(self, method: str, path: str, **request: Any) -> httpx.Response:
        while (response := await self.http.request(method, path, **request)).status_code == 429:
            await asyncio.sleep(0.2)
        return response

    async def upload(self, number: int) -> str:
        response = await self.ask("POST", "/editions?name=a.toml", content=large_board(number))
        return str(response.raise_for_status().json()["id"])

    async def many_boards(self) -> list[str]:
        self._boards = self._boards or [await self.upload(number) for number in range(3, 103)]
        return self._boards

    async def table(self, edition: str, seats: list[dict[str, str]], **settings: Any) -> dict[str, Any]:
        response = await self.ask("POST", "/tables", json={"edition": edition, "seats": seats, **settings})
        return dict(response.raise_for_status().json())

    async def order(self, table: dict[str, Any], sender: int, **command: Any) -> None:
        proof = {"Authorization": f"Bearer {table['tokens'][sender]}"}
        order = {"key": next(keys), "command": command}
        await self.ask("POST", f"/tables/{table['id']}/commands", json=order, headers=proof)

    async def watch(self, table: dict[str, Any], seconds: float) -> None:
        async with connect(
            f"{self.url}/{table['id']}/live", additional_headers=ADDRESS, proxy=None
        ) as socket:
            await socket.send(json.dumps({"type": "hello", "tokens": list(filter(None, table["tokens"]))}))
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while True:
                        await socket.recv(decode=False)

    async def uploads(self) -> list[Job]:
        workbook = costly_workbook()
        return [lambda: self.ask("POST", "/editions?name=a.xlsx", content=workbook)] * 40

    async def paced_bots(self) -> list[Job]:
        board = await self.upload(0)
        tables = [await self.table(board, EIGHT_HARD_BOTS, pace="fast", options=RICH) for _ in range(150)]
        return [lambda table=table: self.ask("GET", f"/tables/{table['id']}") for table in tables]

    async def instant_bots(self) -> list[Job]:
        boards = await self.many_boards()
        return [lambda: self.table(random.choice(boards), EIGHT_HARD_BOTS, options=RICH)] * 30

    async def looking_back(self) -> list[Job]:
        table = await self.table("classic", [{"bot": "easy"}] * 8, options={"starting_cash": 10**6})
        path = f"/tables/{table['id']}"
        while not (now := (await self.ask("GET", path)).json())["winners"]:
            await asyncio.sleep(0.5)
        routes = ["log", "record", "review", f"moments/{now['seq']}"] * 15
        return [lambda route=route: self.ask("GET", f"{path}/{route}") for route in routes]

    async def crowd(self) -> list[Job]:
        """Every connection holds all eight seats, so each change is told in eight views to each."""
        table = await self.table(await self.upload(2), EIGHT_PEOPLE, options=RICH)
        watching: list[Job] = [lambda: self.watch(table, 8)] * 200
        return watching + [lambda seat=seat % 8: self.order(table, seat, type="resume") for seat in range(40)]

    async def boards(self) -> list[Job]:
        boards = await self.many_boards()
        lobbies = [await self.table("classic", EIGHT_PEOPLE, lobby=True) for _ in range(20)]

        async def change(lobby: dict[str, Any]) -> None:
            await self.order(
                lobby, 0, type="configure", settings={"edition": (board := random.choice(boards))}
            )
            route = random.choice(
                [f"/tables/{lobby['id']}/log", f"/tables/{lobby['id']}/odds", f"/editions/{board}?as=xlsx"]
            )
            await self.ask("GET", route)

        return [lambda lobby=lobby: change(lobby) for lobby in lobbies]

    async def requests(self) -> list[Job]:
        table = await self.table(await self.upload(1), EIGHT_PEOPLE, options=RICH)
        path = f"/tables/{table['id']}"
        waiting = (await self.ask("GET", path)).json()["waiting"][0]
        jobs: list[Job] = [lambda: self.ask("GET", path), lambda: self.ask("GET", f"{path}/qr.svg")]
        return [*jobs, lambda: self.order(table, waiting, type="hint", seat=waiting)] * 60


HOGS = ["looking_back", "uploads", "boards", "crowd", "requests", "paced_bots", "instant_bots"]


async def _hog(port: int, names: list[str], seconds: float, ready: Event) -> None:
    async def again_and_again(job: Job) -> None:
        while True:
            with suppress(httpx.TransportError, WebSocketException, OSError):
                await job()
            await asyncio.sleep(0.01)

    limits, url = httpx.Limits(max_connections=None), f"http://127.0.0.1:{port}/api"
    async with httpx.AsyncClient(
        base_url=url, headers=ADDRESS, limits=limits, timeout=600, trust_env=False
    ) as http:
        other = Hog(port, http)
        jobs = [job for name in names for job in await getattr(other, name)()]
        ready.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds + 120):
                await asyncio.gather(asyncio.Event().wait(), *map(again_and_again, jobs))


def hog(port: int, names: list[str], seconds: float, ready: Event) -> None:
    asyncio.run(_hog(port, names, seconds, ready))
