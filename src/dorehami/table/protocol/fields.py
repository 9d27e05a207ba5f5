"""The values that commands are made of, each with the bounds that a host must hold it to."""

from dataclasses import dataclass
from typing import Annotated, Literal

from dorehami.engine.core.rules import MOST_PLAYERS
from dorehami.engine.validate import MOST_MONEY

NAME_LENGTH = 40
CHAT_LENGTH = 300
# A device may hold a token for each seat, and as many again that no longer work.
MOST_TOKENS = 2 * MOST_PLAYERS


@dataclass(frozen=True)
class Bounds:
    ge: int | None = None
    gt: int | None = None
    le: int | None = None
    lt: int | None = None
    min_length: int | None = None
    max_length: int | None = None
    pattern: str | None = None


Name = Annotated[str, Bounds(max_length=NAME_LENGTH)]
ChatText = Annotated[str, Bounds(max_length=CHAT_LENGTH)]
SeatIndex = Annotated[int, Bounds(ge=0, lt=MOST_PLAYERS)]
Count = Annotated[int, Bounds(ge=0, lt=2**53)]
Money = Annotated[int, Bounds(ge=0, le=MOST_MONEY)]
Payable = Annotated[int, Bounds(ge=1, le=MOST_MONEY)]
Seconds = Annotated[int, Bounds(ge=1, le=86_400)]
Minutes = Annotated[float, Bounds(gt=0, le=10_000)]
Die = Annotated[int, Bounds(ge=1, le=6)]
Key = Annotated[str, Bounds(min_length=1, max_length=200)]
ActionText = Annotated[str, Bounds(min_length=1, max_length=600)]
Word = Annotated[str, Bounds(min_length=1, max_length=64)]
CardText = Annotated[str, Bounds(min_length=1, max_length=600)]  # It is a card's id, or another card.
Token = Annotated[str, Bounds(pattern=r"^[A-Za-z0-9_-]{32,128}$")]
Salt = Annotated[str, Bounds(pattern=r"^[0-9a-f]{16,64}$")]
Options = Annotated[dict[Word, bool | int], Bounds(max_length=32)]

Pace = Literal["slow", "normal", "fast", "instant"]
Reaction = Literal["clap", "laugh", "wow", "cry", "angry", "think", "hurry", "heart"]
