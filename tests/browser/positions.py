"""Tests start from these positions in the middle of a game. Seat 0 is to roll."""

from copy import deepcopy

NAMES = {
    "fa": ["سارا", "امید", "نگار", "کاوه", "مینا", "Arash", "رویا", "کیان"],
    "en": ["Sara", "Omid", "Negar", "Kaveh", "Mina", "آرش", "Roya", "Kian"],
}

TEHRAN = {
    "edition": "tehran",
    "players": [
        {"cash": 640, "at": 21, "owns": [5, 6, 8, 9, 21, 26, 27], "lapped": True},
        {"cash": 385, "at": 8, "owns": [15, 16, 18, 19, 23, 24, 35]},
        {"cash": 1120, "at": 15, "owns": [1, 3, 11, 12, 13, 14, 37]},
        {"cash": 215, "at": 35, "owns": [25, 31, 34]},
    ],
    "buildings": {"1": 5, "3": 5, "6": 2, "8": 2, "9": 3, "16": 3, "18": 3, "19": 4},
    "mortgaged": [12, 34],
}

CHAMPIONS = {
    "edition": "tests/samples/champions-draft.toml",
    "players": [
        {"cash": 860, "at": 26, "owns": [2, 3, 12, 27, 32], "cups": [4]},
        {"cash": 415, "at": 13, "owns": [1, 17, 37, 38], "cups": [19, 39]},
        {"cash": 590, "at": 35, "owns": [7, 8, 13, 21, 22], "cups": [24]},
        {"cash": 305, "at": 8, "owns": [6, 18, 28, 36], "cups": [30]},
    ],
}


def changed(position, seats=(), language="en", **facts):
    """Copies a position, replacing `facts` and, by seat, its players' facts. Names are in `language`."""
    position = {**deepcopy(position), **facts}
    for seat, player in enumerate(position["players"]):
        player.update({"name": NAMES[language][seat], **dict(seats).get(seat, {})})
    return position
