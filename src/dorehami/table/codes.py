"""Ids, tokens and the short codes that people read aloud."""

import base64
import hashlib
import json
import unicodedata
from random import Random

from dorehami.editions import Edition

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_PATTERN = f"[{_ID_LETTERS}]{{10}}"
UPLOAD_PATTERN = "upload-[0-9a-f]{32}"


def new_id(random: Random) -> str:
    return "".join(random.choice(_ID_LETTERS) for _ in range(10))


def new_token(random: Random) -> str:
    return base64.urlsafe_b64encode(random.randbytes(32)).decode().rstrip("=")


def new_secret(random: Random) -> str:
    return random.randbytes(32).hex()


def new_code(random: Random, length: int) -> str:
    """A code is digits, because they are read aloud and typed alike in every language."""
    return f"{random.randrange(10**length):0{length}}"


def typed_code(text: str) -> str:
    """The digits of a code as typed: Latin, Persian or Arabic, with spaces or dashes between."""
    return "".join(str(unicodedata.decimal(letter)) for letter in text if letter.isdecimal())


def hashed(secret: str) -> str:
    """Tokens are long and random, so a plain hash keeps them as well as a slow one would."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def upload_id(edition: Edition) -> str:
    """An edition that is not built in is known by the hash of what it holds, never by a path."""
    return f"upload-{hashed(json.dumps(edition))[:32]}"
