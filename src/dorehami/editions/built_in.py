"""The boards that come with Dorehami."""

import os
import tomllib
from functools import cache

from dorehami.editions.check import checked
from dorehami.editions.schema import Edition

BUILT_IN: tuple[str, ...] = ("classic", "tehran", "atlantic-city", "champions")


@cache
def built_in(name: str) -> Edition:
    with open(os.path.join(os.path.dirname(__file__), "boards", f"{name}.toml"), "rb") as file:
        return checked(tomllib.load(file))
