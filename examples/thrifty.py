"""A bot in ten lines: it buys what it can, builds when it is rich, and sells only to pay a debt."""

WISHES = ["reject", "buy", "pay", "enter", "place", "move", "goto", "keep", "roll", "decline", "pass", "end"]


class Thrifty:
    def __init__(self, seed):
        self.rich = 500

    def decide(self, game, seat):
        legal = {str(action).split()[0]: action for action in game.legal_actions(seat)}
        wishes = ["build"] * (game.view(seat)["players"][seat]["cash"] > self.rich and not game.offers)
        return next(
            legal[word] for word in [*wishes, *WISHES, "bankrupt", "mortgage", "sell"] if word in legal
        )
