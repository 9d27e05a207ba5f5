"""A player's own games, and the totals and ratings that they add up to."""

from dorehami.circles import layout, ratings
from dorehami.circles.documents import Documents
from dorehami.circles.layout import HistoryEntry, Opponent, Player, Rating, Totals
from dorehami.circles.outcomes import Outcome, replaces

# Bots do not learn, so each level has a fixed rating. A level that is not listed is stronger than these.
_BOT_MU = {"random": 10.0, "easy": 19.0, "medium": 25.0, "hard": 31.0}
_STRONGEST_BOT_MU = 34.0
_BOT_SIGMA = 1.0


def no_totals() -> Totals:
    return {"games": 0, "wins": 0, "ratings": {}, "bots": {}}


def count(documents: Documents, players: dict[int, Player], outcome: Outcome, ended: float) -> None:
    """`players` are by seat. Each is rated against the others as they stood before the game."""
    before = [
        _rating_of(seat.bot, players.get(index), outcome) for index, seat in enumerate(outcome.room.seats)
    ]
    for seat, player in players.items():
        opponents: list[Opponent] = [
            {"bot": outcome.room.seats[other].bot, "place": place, "rating": before[other]}
            for other, place in enumerate(outcome.places)
            if other != seat
        ]
        entry: HistoryEntry = {
            "id": outcome.started.first_hash,
            "source": outcome.source(player["id"]),
            "game": outcome.game,
            "ended": ended,
            "place": outcome.places[seat] if outcome.places else None,
            "opponents": opponents,
            "rating": None,
        }
        _keep(documents, player, entry)


def _rating_of(bot: str | None, player: Player | None, outcome: Outcome) -> Rating:
    if bot is not None:
        return {"mu": _BOT_MU.get(bot, _STRONGEST_BOT_MU), "sigma": _BOT_SIGMA}
    return player["totals"]["ratings"].get(outcome.game, ratings.NEWCOMER) if player else ratings.NEWCOMER


def _places(entry: HistoryEntry) -> list[int | None]:
    return [entry["place"], *(opponent["place"] for opponent in entry["opponents"])]


def _keep(documents: Documents, player: Player, entry: HistoryEntry) -> None:
    folder = layout.history_of(player["id"])
    kept: HistoryEntry | None = documents.get(folder, entry["id"])
    if kept is None:
        if entry["place"] is None:
            return
        player["numbered"] += 1
        documents.put(folder, entry["id"], entry, player["numbered"])
        _add(player["totals"], entry)
    elif entry["source"] == kept["source"] or not replaces(entry["source"], kept["source"]):
        return
    elif _places(entry) == _places(kept):
        kept["source"] = entry["source"]
        documents.put(folder, entry["id"], kept)
    else:
        documents.put(folder, entry["id"], entry)
        _add_up_again(documents, player)
    documents.put(layout.PLAYERS, player["id"], player)


def _add_up_again(documents: Documents, player: Player) -> None:
    folder, player["totals"] = layout.history_of(player["id"]), no_totals()
    for entry in documents.everything(folder):
        was = entry["rating"]
        _add(player["totals"], entry)
        if entry["rating"] != was:
            documents.put(folder, entry["id"], entry)


def _add(totals: Totals, entry: HistoryEntry) -> None:
    if (place := entry["place"]) is None:
        return
    opponents, own = entry["opponents"], totals["ratings"].get(entry["game"], ratings.NEWCOMER)
    totals["games"] += 1
    totals["wins"] += place == 1
    entry["rating"] = totals["ratings"][entry["game"]] = ratings.rated(
        [own, *(other["rating"] for other in opponents)], [place, *(other["place"] for other in opponents)]
    )[0]
    for level in sorted({other["bot"] for other in opponents if other["bot"]}):
        best = min(other["place"] for other in opponents if other["bot"] == level)
        meetings = totals["bots"].setdefault(level, {"games": 0, "ahead": 0, "behind": 0})
        meetings["games"] += 1
        meetings["ahead"] += place < best
        meetings["behind"] += place > best
