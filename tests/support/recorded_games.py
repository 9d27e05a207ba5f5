"""Prints seeded games between bots, as a table logs them, for the client's tests of the log and the story.

Run it as a module, with the number of games. It needs only the standard library.
"""

import json
import sys
from random import Random

from dorehami import Game, bots
from dorehami.table.played_game import PlayedGame, by_the_table
from tests.browser.positions import CHAMPIONS, TEHRAN, changed
from tests.support.tables import NAMES

HOUSE_RULES = {"speed_die": True, "parking_pot": True, "double_salary": True, "dealt_deeds": 3, "gifts": True}
DEAR_CLUBS_AHEAD = [{"cash": 0, "at": 25, "owns": [1]}, {"owns": [26, 27, 28, 31, 32, 33, 36, 37, 38]}, {}]
EVERY_CARD = "tests/samples/%s-every-card.toml"
LEVELS = ["random", "easy", "medium"]
MOST_MOVES = 300
MOVES_BETWEEN_CHECKS = 40


def new_game(seed, chance):
    """Half of the games begin in the middle and with little cash, which makes for bankruptcies."""
    names, poor = NAMES[: chance.randint(2, 4)], {seat: {"cash": 0} for seat in range(4)}
    options = {name: value for name, value in HOUSE_RULES.items() if chance.random() < 0.5}
    dice = iter(lambda: chance.randint(1, 6), None)
    every_card = seed % 8 >= 4
    match seed % 4:
        case 0:
            return Game.new(EVERY_CARD % "monopoly" if every_card else "tehran", names, seed, options)
        case 1:
            return Game.new(EVERY_CARD % "championspoly" if every_card else "champions", names, seed)
        case 2:
            return Game.from_position(changed(TEHRAN, poor), dice)
    return Game.from_position(changed(CHAMPIONS, players=DEAR_CLUBS_AHEAD), dice)


def counter_offer(game, offer):
    """Gives the two actions that ask for the offer's deeds the other way round, if the rules allow that."""
    give, get = (" ".join(map(str, offer[side]["squares"])) or "$100" for side in ("get", "give"))
    action = f"offer {offer['by']} give {give} get {get}"
    return [] if game.refusal(offer["to"], action) else [action, f"reject {offer['by']}"]


def recorded(seed):
    chance = Random(seed)
    play = PlayedGame(new_game(seed, chance), banker=False)
    players = [bots.create(chance.choice(LEVELS), seed) for _ in play.public_view["players"]]
    log, cash_at = [play.opening()], {}
    while not (view := play.public_view)["winners"]:
        if play.seq % MOVES_BETWEEN_CHECKS == 0:
            cash_at[play.seq] = [player["cash"] for player in view["players"]]
        if play.seq >= MOST_MOVES and play.can_call_time():
            log.append(play.apply_and_log(by_the_table("time")))
            continue
        offer = next(iter(view["offers"]), None)
        seat = offer["to"] if offer else view["waiting"][0]
        actions = counter_offer(play.game, offer) if offer and chance.random() < 0.3 else []
        for action in actions or [str(players[seat].decide(play.game, seat))]:
            log.append(play.apply_and_log({"seat": seat, "action": action, "by": "bot"}))
    cash_at[play.seq] = [player["cash"] for player in view["players"]]
    return {"edition": play.game.edition_data, "view": view, "log": log, "cashAt": cash_at}


if __name__ == "__main__":
    json.dump([recorded(seed) for seed in range(int(sys.argv[1]))], sys.stdout)
