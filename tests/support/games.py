"""Plays a game by the loop of docs/python.md."""

from dorehami import bots


def play(game, players="medium", *, until=lambda: False, turns=None, seed=0):
    """`players` is a level for every seat, or a list of levels or bots. Returns the game."""
    seats = len(game.position()["players"])
    chosen = [players] * seats if isinstance(players, str) else players
    seated = [bots.create(p, seed + seat) if isinstance(p, str) else p for seat, p in enumerate(chosen)]
    while not game.winners and not until() and (turns is None or game.turns < turns):
        seat = game.offers[0].to if game.offers else game.waiting[0]
        game.apply(seat, seated[seat].decide(game, seat))
    return game
