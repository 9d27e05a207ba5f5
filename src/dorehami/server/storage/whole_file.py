"""Writes a file so that it appears whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PRIVATE = 0o600


@contextmanager
def written_whole(target: Path, mode: int) -> Iterator[Path]:
    """Gives an empty file to write, which then takes the place of `target`, or of the file it links to."""
    target = Path(os.path.realpath(target))
    partial = target.with_name(f"dorehami-{secrets.token_hex(4)}.partial")
    try:
        partial.touch(mode, exist_ok=False)
        yield partial
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()
