"""Points, tie-breaks and who plays the final. Points are fractions, so that equal scores are equal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from dorehami.circles.places import ranks
from dorehami.circles.tournaments.protocol import StandingRow
from dorehami.circles.tournaments.tournament import Tournament
from dorehami.engine.core.rules import FEWEST_PLAYERS


def points(places: Sequence[int], table_size: int) -> list[Fraction]:
    """One for each player beaten and a half for each tie, scaled to what a full table gives."""
    scale = Fraction(table_size - 1, len(places) - 1)
    return [
        scale * (sum(other > place for other in places) + Fraction(places.count(place) - 1, 2))
        for place in places
    ]


@dataclass
class _Score:
    points: Fraction = Fraction(0)
    wins: int = 0
    share: Fraction = Fraction(0)
    met: list[int] = field(default_factory=list)


def _scores(tournament: Tournament) -> list[_Score]:
    scores = [_Score() for _ in tournament.entrants]
    for matches in tournament.rounds[: tournament.round_count]:
        for match in matches:
            if not (result := match.result):
                continue
            gained = points(result, tournament.table_size)
            # The worth in a game whose result was corrected proves nothing, so each has an even share.
            worth = match.worth if match.worth and any(match.worth) and not match.corrected else None
            for seat, entrant in enumerate(match.entrants):
                score = scores[entrant]
                score.points += gained[seat]
                score.wins += result[seat] == 1
                score.share += Fraction(worth[seat] * len(worth), sum(worth)) if worth else 1
                score.met += [other for other in match.entrants if other != entrant]
    return scores


def standings(tournament: Tournament) -> list[StandingRow]:
    """The finalists lead, by the final's places. Those whom only the lot parts share a place."""
    scores, final = _scores(tournament), tournament.final_match
    opponents = [
        sum((scores[other].points for other in score.met), Fraction(0)) / max(1, len(score.met))
        for score in scores
    ]
    merits = [(s.points, s.wins, average, s.share) for s, average in zip(scores, opponents, strict=True)]
    in_rounds = ranks(merits)
    finalists = final.entrants if final else []
    in_final = dict(zip(finalists, final.result, strict=True)) if final and final.result else {}
    places = ranks(
        [(index in finalists, -in_final.get(index, in_rounds[index])) for index in range(len(scores))]
    )
    order = sorted(
        range(len(scores)),
        key=lambda index: (places[index], in_rounds[index], tournament.entrants[index].lot),
    )
    return [
        {
            "entrant": index,
            "place": places[index],
            "points": float(scores[index].points),
            "wins": scores[index].wins,
            "opponents": float(opponents[index]),
            "share": float(scores[index].share),
            "final_place": in_final.get(index),
        }
        for index in order
    ]


def finalists(tournament: Tournament, rows: list[StandingRow]) -> list[int]:
    """The best tableful as things stand. Someone who left is passed over, unless too few remain."""
    if final := tournament.final_match:
        return final.entrants
    best = [row["entrant"] for row in rows if not tournament.entrants[row["entrant"]].withdrawn]
    present = [index for index in best if not tournament.entrants[index].replaced_by]
    return (present if len(present) >= FEWEST_PLAYERS else best)[: tournament.table_size]
