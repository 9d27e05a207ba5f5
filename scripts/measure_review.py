"""Measures how true reviews are, and exits with 1 if they miss a target. `docs/review.md` has the method.

.venv/bin/python scripts/measure_review.py [GAMES]
"""

import math
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, stdev

from dorehami import Game, bots
from dorehami.lab.review import review, rewound

LEVELS = ("easy", "medium", "careless") * 2 + ("hard",)
SLIPS = 0.1  # A careless player is `medium`, but takes this share of its actions at random.
MOST_ROUNDS = 150
ROUNDS_JUDGED = 60
PAIRS_A_BATCH = 1500
MOST_BATCHES = 8
FEWEST_OF_A_KIND = 10
MISTAKES_A_KIND = 100
MOST_CALIBRATION_ERROR = 0.03


def played(number):
    """Game `number`, its seats' levels, and the groups that it is counted in."""
    random, seats, timed = Random(number), (2, 4, 6)[number % 3], number // 3 % 2
    edition = "champions" if number // 6 % 3 == 2 else "classic"
    game, levels = Game.new(edition, list("abcdef"[:seats]), number), random.choices(LEVELS, k=seats)
    seated = [bots.create(level.replace("careless", "medium"), random.getrandbits(31)) for level in levels]
    last_turn = seats * (random.randint(15, 60) if timed else MOST_ROUNDS)
    if timed:
        game.expect_time(last_turn)
    while not game.winners:
        if game.turns == last_turn:
            game.apply(None, "time")
            last_turn = None
        seat = game.offers[0].to if game.offers else game.waiting[0]
        action = seated[seat].decide(game, seat)
        if levels[seat] == "careless" and random.random() < SLIPS:
            legal = map(str, game.legal_actions(seat))
            action = random.choice([each for each in legal if each != "resign"])
        game.apply(seat, action)
    return game, levels, ("all", edition, f"{seats} players", "timed" if timed else "untimed")


def reviewed(number):
    game, levels, groups = played(number)
    record = game.record()
    found, errors, rows = review(record), [0.0] * 10, 0
    for chances in found["chances"][:-1][: ROUNDS_JUDGED * len(levels)]:
        for seat, chance in enumerate(chances):
            if chance:
                errors[min(9, int(10 * chance))] += chance - (seat in game.winners) / len(game.winners)
                rows += 1
    results, first = found["results"], record["moves"][0]["seat"]
    luck = {"the first to roll": results[first]["luck"], "seat 0": results[0]["luck"]}
    for level in set(levels):
        luck[level] = fmean(result["luck"] for seat, result in enumerate(results) if levels[seat] == level)
    for move in record["moves"]:
        del move["hash"]
    return {
        "groups": groups,
        "errors": errors,
        "rows": rows,
        "luck": luck,
        "results": results,
        "record": record,
    }


def true_cost(task):
    """What a mistake costs in games played to their ends, on dice that the review did not use."""
    record, mistake, numbers = task
    game, moves = rewound(record)
    for move in moves[: mistake["move"] - 1]:
        game.play_again(move)
    seat, gaps = mistake["seat"], []
    for seed in (100_000 * mistake["move"] + number for number in numbers):
        shares = []
        for line in mistake["better_line"], mistake["line"]:
            trial = game.sample(seed)
            for action in line:
                trial.apply(seat, action)
                if action.startswith("offer"):
                    trial.apply(int(action.split()[1]), f"accept {seat}")
            winners = bots.playout(trial, seed)
            shares.append((seat in winners) / len(winners))
        gaps.append(shares[0] - shares[1])
    return gaps


def with_error(values):
    return fmean(values), stdev(values) / math.sqrt(len(values))


def calibration(games):
    for group in sorted({group for game in games for group in game["groups"]}):
        own = [game for game in games if group in game["groups"]]
        bins = zip(*(game["errors"] for game in own), strict=True)
        error = sum(abs(sum(each)) for each in bins) / sum(game["rows"] for game in own)
        yield f"calibration error, {group}: {error:.3f}", error <= MOST_CALIBRATION_ERROR


def mean_luck(games):
    for who in sorted({who for game in games for who in game["luck"]}):
        mean, error = with_error([game["luck"][who] for game in games if who in game["luck"]])
        # Six figures are judged, so one of them would often pass two standard errors by chance.
        yield f"mean luck, {who}: {mean:+.3f} ± {error:.3f}", abs(mean) <= 2.5 * error


def kinds_of(games):
    """A kind is a game and what was played. Auctions between two are unlike the rest and count apart."""
    kinds, merged = defaultdict(list), defaultdict(list)
    for game in games:
        record = game["record"]
        for mistake in (mistake for result in game["results"] for mistake in result["mistakes"]):
            verb = mistake["line"][-1].split()[0]
            between_two = ", 2 players" if len(record["players"]) == 2 and verb in ("bid", "pass") else ""
            kinds[record["edition_name"], verb + between_two].append((record, mistake))
    for (edition, verb), named in kinds.items():
        merged[f"{edition}, {verb if len(named) >= FEWEST_OF_A_KIND else 'rarer kinds'}"] += named
    return sorted(merged.items())


def costs(games, pool):
    for kind, named in kinds_of(games):
        tried, gaps = Random(0).sample(named, min(len(named), MISTAKES_A_KIND)), []
        claimed, pairs = fmean(mistake["cost"] for _, mistake in tried), PAIRS_A_BATCH // len(tried)
        for batch in range(MOST_BATCHES):
            tasks = [(*each, range(batch * pairs, (batch + 1) * pairs)) for each in tried]
            gaps += [gap for found in pool.map(true_cost, tasks) for gap in found]
            mean, error = with_error(gaps)
            if abs(mean - claimed / 2) > 2.5 * error:
                break
        line = f"{kind}: {len(named)} named, {claimed:.3f} claimed, {mean:.3f} ± {error:.3f} in rollouts"
        yield line, mean >= claimed / 2


def main(count):
    missed = False
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(reviewed, range(count), chunksize=5))
        results = [result for game in games for result in game["results"]]
        mistakes, best = (fmean(bool(result[key]) for result in results) for key in ("mistakes", "best"))
        print(f"players told of a mistake: {mistakes:.0%}; of a best decision: {best:.0%}")
        for figures in calibration(games), mean_luck(games), costs(games, pool):
            for line, met in figures:
                print(line if met else f"{line}  MISSED", flush=True)
                missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
