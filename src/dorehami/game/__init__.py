"""The public `Game`, its records and their checking."""

from dorehami.game.game import Game, Pending, options_of, whole_seed

__all__ = ["Game", "Pending", "options_of", "whole_seed"]
