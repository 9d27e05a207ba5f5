"""Ids, tokens and the short codes that people read aloud."""

import hashlib
import secrets
import unicodedata

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_PATTERN = f"[{_ID_LETTERS}]{{10}}"


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(10))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_code(length: int) -> str:
    """Digits, because they are read aloud and typed alike in every language."""
    return f"{secrets.randbelow(10**length):0{length}}"


def typed_code(text: str) -> str:
    """The digits of a code as typed: Latin, Persian or Arabic, with spaces or dashes between."""
    return "".join(str(unicodedata.decimal(letter)) for letter in text if letter.isdecimal())


def hashed(secret: str) -> str:
    """Tokens are long and random, so a plain hash keeps them as well as a slow one would."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
