"""Monopoly and Championspoly: the engine and its bots. The names here are the public ones."""

from dorehami import bots
from dorehami.engine.actions import Action
from dorehami.engine.errors import IllegalAction
from dorehami.game import Game

__all__ = ["Action", "Game", "IllegalAction", "bots"]
