"""From bytes off the network to a checked request, within the limits."""

import asyncio
import re
from itertools import accumulate
from typing import TypedDict, TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect, Request

from dorehami.server.limits import Limits
from dorehami.server.validation import validator
from dorehami.table.protocol.fields import MOST_TOKENS, Key
from dorehami.table.protocol.refusals import Refuse

T = TypeVar("T")

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_DEEPER = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}
_MESSAGE_LENGTH = 300
_BODY_SECONDS = 30


def _too_long(most: float) -> Refuse:
    return Refuse("too_large", f"A message may have at most {most:.0f} bytes.")


def bearer_tokens(request: Request) -> list[str]:
    scheme, _, tokens = request.headers.get("authorization", "").partition(" ")
    return tokens.replace(",", " ").split()[-MOST_TOKENS:] if scheme.lower() == "bearer" else []


async def body_of(request: Request, most: float) -> bytes:
    promised = request.headers.get("content-length", "")
    if promised.isdecimal() and float(promised) > most:
        raise _too_long(most)
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise _too_long(most)
    except (ClientDisconnect, TimeoutError):
        raise Refuse("bad_request", "The body was cut short.") from None
    return bytes(body)


def _too_deep(data: bytes, most: float) -> bool:
    if data.count(b"[") + data.count(b"{") <= most:
        return False
    return max(accumulate(_DEEPER.get(part, 0) for part in _STRING_OR_BRACKET.findall(data))) > most


def parsed(data: bytes, shape: TypeAdapter[T], limits: Limits) -> T:
    if len(data) > limits.message_bytes:
        raise _too_long(limits.message_bytes)
    if _too_deep(data, limits.nesting):
        raise Refuse("too_large", f"A message may be nested at most {limits.nesting:.0f} deep.")
    try:
        return shape.validate_json(data)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        place = ".".join(map(str, fault["loc"])) or "body"
        line = " ".join(f"{place}: {fault['msg']}".split())
        code = "too_large" if fault["type"] == "string_too_long" else "bad_request"
        raise Refuse(code, line[:_MESSAGE_LENGTH]) from None


class _Keyed(TypedDict):
    key: Key


_KEYED: TypeAdapter[_Keyed] = validator(_Keyed)


def key_in(data: bytes) -> str | None:
    """Finds the key of a message that was refused, so that its sender does not wait for an answer."""
    try:
        return _KEYED.validate_json(data, extra="ignore")["key"]
    except ValidationError:
        return None
