import html
import json
import random
import re

import pytest

from dorehami import editions
from dorehami.lab.report import page, verdicts
from dorehami.lab.report.estimates import length_at, share
from dorehami.lab.report.study import Study
from dorehami.lab.tally import Tally
from dorehami.lab.trial import Outcome, Trial
from tests.editions.boards import CLASSIC, DRAFT, SAMPLES, sample
from tests.support.command import dorehami


def studied(edition, games=150):
    study = Study(Trial.of(str(edition), ["medium"] * 4, 5))
    for game in study.trial.play(range(games)):
        study.add(game)
    return study


def outcome(turns=200, ending="bankruptcy", winners=(0,), builders=None):
    return Outcome(
        0, 0, turns, ending, 0, list(winners), [], [(builders or {}).get(at, -1) for at in range(40)]
    )


def made_up(outcomes):
    study = Study(Trial.of("classic", ["medium"] * 4))
    for each in outcomes:
        study.add(each)
    return study


def test_the_page_stands_alone_and_has_the_summarys_figures(tmp_path):
    file = tmp_path / "report.html"
    summary = json.loads(dorehami("simulate", "champions", "--games", 50, "--report", file, "--json").stdout)
    text = file.read_text("utf-8")
    assert not re.search(r"<script|src=|url\(|@import|https?:", text)
    assert f"The median game takes {summary['turns_per_game']['p50']} (" in text
    for wins in summary["wins_by_start_order"]:
        assert verdicts.percent(share(wins, 50)) in text
    assert re.findall("<h2>(.*)</h2>", text) == [
        "Warnings",
        "Game length",
        "Endings",
        "Wins by start order",
        "Which clubs win games",
        "Which cups the winner holds",
    ]
    assert "So few games (50)" in text


def test_an_option_is_compared_with_the_game_without_it(tmp_path):
    file = tmp_path / "report.html"
    both = ["--games", 60, "--seed", 1, "--bots", "medium,easy", "--option", "no_auctions", "--json"]
    result = dorehami("simulate", "classic", *both, "--versus-option", "starting_cash=100", "--report", file)
    summary = json.loads(result.stdout)
    assert summary["options"] == {"no_auctions": True}
    assert summary["versus"]["options"] == {"no_auctions": True, "starting_cash": 100}
    assert summary["versus"]["turns"] != summary["turns"]
    text = file.read_text("utf-8")
    assert "with no_auctions against Classic (London) with no_auctions, starting_cash=100" in text
    assert "<h2>What changes</h2>" in text
    assert "<h2>Wins by bot</h2>" in text


def test_the_draft_is_found_shorter_than_the_tuned_board():
    draft, tuned = studied(SAMPLES / DRAFT), studied("champions")
    assert next(verdicts.changes(draft, tuned)).verdict == "longer"
    assert not any(change.verdict for change in verdicts.changes(tuned, tuned))


def test_a_set_is_credited_to_whoever_built_on_it(tmp_path):
    file = tmp_path / "board.toml"
    ruinous = {f"squares.{at}.rent": [1, *[100_000] * 5] for at in (16, 18, 19)}
    useless = {f"squares.{at}.house": 1_000_000 for at in (1, 3)}
    editions.save(editions.checked(sample(CLASSIC, ruinous | useless)), file)
    sets = {bar.label: bar for bar in studied(file, games=400).holdings}
    assert sets["orange"].share.low > 0.6
    assert sets["brown"].games == 0


@pytest.mark.parametrize(
    ("game", "warning"),
    [
        (lambda n: outcome(winners=[n % 3]), "Whoever plays 4th is held back: they win 0.0%"),
        (lambda n: outcome(winners=[max(0, n % 5 - 1)]), "Whoever plays 1st is favoured: they win 40.0%"),
        (lambda n: outcome(turns=40), "Games are short: half are over by turn 40"),
        (lambda n: outcome(turns=900), "Games are long"),
        (lambda n: outcome(ending="time"), "The clock decides many games: 100.0%"),
        (lambda n: outcome(ending="", winners=[]) if n % 10 else outcome(), "Some games never end: 90.0%"),
        (lambda n: outcome(builders={39: 0, 1: 1}), "dark blue is very strong"),
        (lambda n: outcome(builders={39: 0, 1: 1}), "brown is very weak"),
        (lambda n: outcome(), "Hardly anyone builds on green"),
    ],
)
def test_each_fault_of_a_board_gets_its_warning(game, warning):
    assert any(told.startswith(warning) for told in verdicts.warnings(made_up(map(game, range(400)))))


def test_a_sound_board_gets_no_warning():
    everywhere = dict.fromkeys(range(40), 0)
    assert not list(
        verdicts.warnings(made_up(outcome(winners=[n % 4], builders=everywhere) for n in range(400)))
    )


def test_the_intervals_hold_the_truth_about_19_times_in_20():
    rng, trial, medians, differences = random.Random(1), Trial.of("classic", ["medium"] * 2), 0, 0
    for _ in range(500):
        tally = Tally(trial)
        tally.lengths.update(rng.randrange(2001) for _ in range(200))
        medians += not length_at(tally, 0.5).excludes(1000)
        low, high = (share(sum(rng.random() < chance for _ in range(200)), 200) for chance in (0.2, 0.3))
        differences += not high.minus(low).excludes(0.1)
    assert 460 <= medians <= 490
    assert 460 <= differences <= 490


def test_names_stay_text(tmp_path):
    file, trick = tmp_path / "board.toml", "</title><script>alert(1)</script>"
    editions.save(editions.checked(sample(DRAFT, {"name": trick, "squares.1.name": trick})), file)
    text = page([studied(file, games=1)] * 2)
    assert "<script" not in text
    assert html.escape(trick) in text


def test_a_report_that_cannot_be_written_is_told_before_any_game(tmp_path):
    result = dorehami("simulate", "classic", "--games", 10**9, "--report", tmp_path / "nowhere" / "a.html")
    (line,) = result.stderr.splitlines()
    assert "a.html: No such file" in line
