"""What one address or one seat may ask of the server. `docs/hosting.md` explains each limit."""

import math
import time
from collections.abc import AsyncIterator, Hashable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, fields

from dorehami.errors import Problem
from dorehami.server.jobs.cpu_share import AddressLocks
from dorehami.table.host import Spend
from dorehami.table.protocol.refusals import Refuse


@dataclass(frozen=True)
class Limits:
    message_bytes: float = 16_384
    nesting: float = 16
    requests_per_second: float = 1_000
    tables_per_hour: float = 1_000
    uploads_per_hour: float = 120
    reviews_per_hour: float = 120
    reviews_queued: float = 16
    changes_per_minute: float = 600
    players_per_hour: float = 240
    circle_changes_per_minute: float = 600
    offers_per_minute: float = 120
    chat_per_minute: float = 30
    wrong_codes_per_minute: float = 60
    play_now_per_minute: float = 60
    megabytes_per_hour: float = 500
    connections: float = 200
    lobby_hours: float = 24
    moves: float = 100_000
    patience_seconds: float = 60
    play_now_seconds: float = 20

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """From texts such as `connections=500`."""
        names = [field.name for field in fields(cls)]
        values = {}
        for setting in settings:
            name, _, text = setting.partition("=")
            name = name.replace("-", "_")
            if name not in names:
                raise Problem(f"unknown limit {name!r}: choose from {', '.join(names)}")
            try:
                values[name] = float(text)
            except ValueError:
                values[name] = math.nan
            if not 0 < values[name] < math.inf:
                raise Problem(f"the limit {name} needs a number above zero, as in {name}=100")
        return cls(**values)


class Allowance:
    """A token bucket for each spender: `amount` at once, and `amount` again over `seconds`."""

    def __init__(self, amount: float, seconds: float, refusal: str) -> None:
        self._amount = max(amount, 1)
        self._rate = amount / seconds
        self._refusal = refusal
        self._left: dict[Hashable, tuple[float, float]] = {}

    def _balance(self, spender: Hashable, now: float) -> float:
        left, then = self._left.get(spender, (self._amount, now))
        return min(self._amount, left + (now - then) * self._rate)

    def check(self, spender: Hashable, spare: float = 0) -> None:
        """Refuses unless something is left, besides this share of the whole amount."""
        self._enough(spender, time.monotonic(), max(1, spare * self._amount))

    def spend(self, spender: Hashable, cost: float = 1) -> None:
        """A dear request may overdraw the bucket; the spender then waits the longer."""
        now = time.monotonic()
        self._left[spender] = (self._enough(spender, now) - cost, now)

    def charge(self, spender: Hashable, cost: float) -> float:
        """Counts what has been used already. Gives the seconds until any overdraft is paid off."""
        now = time.monotonic()
        balance = self._balance(spender, now) - cost
        self._left[spender] = (balance, now)
        return -balance / self._rate

    def _enough(self, spender: Hashable, now: float, least: float = 1) -> float:
        balance = self._balance(spender, now)
        if balance < least:
            raise Refuse(self._refusal, details={"retry_after": math.ceil((least - balance) / self._rate)})
        return balance

    def forget_unused(self) -> None:
        now = time.monotonic()
        self._left = {who: was for who, was in self._left.items() if self._balance(who, now) < self._amount}


class Allowances:
    def __init__(self, limits: Limits) -> None:
        self.requests = Allowance(limits.requests_per_second, 1, "too_fast")
        self.tables = Allowance(limits.tables_per_hour, 3600, "too_many_tables")
        self.uploads = Allowance(limits.uploads_per_hour, 3600, "too_fast")
        self.reviews = Allowance(limits.reviews_per_hour, 3600, "too_fast")
        self.changes = Allowance(limits.changes_per_minute, 60, "too_fast")
        self.players = Allowance(limits.players_per_hour, 3600, "too_fast")
        self.circle_changes = Allowance(limits.circle_changes_per_minute, 60, "too_fast")
        self.offers = Allowance(limits.offers_per_minute, 60, "too_many_offers")
        self.chat = Allowance(limits.chat_per_minute, 60, "too_fast")
        self.wrong_codes = Allowance(limits.wrong_codes_per_minute, 60, "too_fast")
        self.play_now = Allowance(limits.play_now_per_minute, 60, "too_fast")
        self.stored = Allowance(limits.megabytes_per_hour * 1e6, 3600, "too_much_stored")
        self._guessing = AddressLocks()

    def spend_at_table(self, spend: Spend, table_id: str, address: str) -> None:
        """A chat allowance covers all tables, and the others cover one."""
        spender = spend.token_hash or address
        getattr(self, spend.allowance).spend(spender if spend.allowance == "chat" else (table_id, spender))

    def check_room_for_more(self, address: str) -> None:
        """The last tenth of what an address may store is kept for its tables that exist already."""
        self.stored.check(address, spare=0.1)

    @asynccontextmanager
    async def guessing(self, address: str, wrong: str) -> AsyncIterator[None]:
        """An address tries one code at a time, so that a burst of guesses cannot outrun their count."""
        async with self._guessing.of(address):
            self.wrong_codes.check(address)
            try:
                yield
            except Refuse as refuse:
                if refuse.code == wrong:
                    self.wrong_codes.spend(address)
                raise

    def forget_unused(self) -> None:
        for allowance in vars(self).values():
            if isinstance(allowance, Allowance):
                allowance.forget_unused()
