"""The checked fields that requests are made of."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from typing_extensions import TypeAliasType

MAX_SEATS = 8
NAME_LENGTH = 40
CHAT_LENGTH = 300

# Embeddings, overrides and isolates would reorder the sentence around a name.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def plain_text(text: str) -> str:
    """One line with something to see in it. The half-space and emoji joiners stay."""
    line = " ".join(unicodedata.normalize("NFC", text).translate(_DIRECTION_CONTROLS).split())
    categories = {unicodedata.category(letter) for letter in line}
    if categories & {"Cc", "Cs"}:
        raise ValueError("it holds a control character")
    if categories <= {"Cf", "Zs", "Mn"}:
        raise ValueError("it is blank")
    return line


Name = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(plain_text)]
ChatText = Annotated[str, Field(max_length=CHAT_LENGTH), AfterValidator(plain_text)]
SeatIndex = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
Count = Annotated[int, Field(ge=0, lt=2**53)]
Key = Annotated[str, Field(min_length=1, max_length=200)]
ActionText = Annotated[str, Field(min_length=1, max_length=600)]
Word = Annotated[str, Field(min_length=1, max_length=64)]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,128}$")]
Salt = Annotated[str, Field(pattern=r"^[0-9a-f]{16,64}$")]
Options = Annotated[
    dict[Word, bool | int],
    Field(max_length=32),
    BeforeValidator(lambda given: {} if given is None else given),
]

Pace = TypeAliasType("Pace", Literal["slow", "normal", "fast", "instant"])
Reaction = TypeAliasType(
    "Reaction", Literal["clap", "laugh", "wow", "cry", "angry", "think", "hurry", "heart"]
)
