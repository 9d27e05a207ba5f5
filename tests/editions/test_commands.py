import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dorehami.cli.main import run
from dorehami.editions import load, save
from dorehami.editions.starter import starter
from dorehami.errors import Problem
from dorehami.lab.simulation import simulate
from dorehami.lab.simulation.plan import SimulationPlan
from tests.editions.boards import CLASSIC, sample_text
from tests.support.command import dorehami


@pytest.mark.parametrize("game", ["monopoly", "championspoly"])
def test_a_starter_board_has_any_size(game):
    assert [len(starter(game, size)["squares"]) for size in range(20, 61)] == list(range(20, 61))


@pytest.mark.slow
@pytest.mark.parametrize("size", [20, 28, 40])
def test_the_starter_board_favours_no_place_in_the_start_order(tmp_path, size):
    save(starter("monopoly", size), tmp_path / "town.toml")
    summary = simulate(SimulationPlan.of(str(tmp_path / "town.toml"), ["medium"] * 4, 1), 4000)
    assert all(0.225 < wins / 4000 < 0.275 for wins in summary["wins_by_start_order"])


def test_new_check_and_convert(tmp_path):
    file, sheet = tmp_path / "league.toml", tmp_path / "league.xlsx"
    assert dorehami("new", file, "--game", "championspoly", "--squares", 28).returncode == 0
    file.write_text(file.read_text("utf-8").replace("# salary = 200", "salary = 300"), "utf-8")
    assert dorehami("convert", file, sheet).returncode == 0
    checked = dorehami("check", sheet)
    assert checked.returncode == 0
    assert "a Championspoly board of 28 squares" in checked.stdout
    assert "Amounts: salary 300" in checked.stdout
    assert load(sheet) == load(file)


def test_check_lists_every_fault(tmp_path):
    file = tmp_path / "town.toml"
    file.write_text(sample_text(CLASSIC).replace("house = 200", "hose = 200"), "utf-8")
    result = dorehami("check", file)
    assert result.returncode == 1
    assert len(result.stdout.splitlines()) == 5
    assert f'{file}: line 38: squares[31].hose: unknown key (did you mean "house"?)' in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", "mine.toml"], "already exists"),
        (["new", "mine.doc"], "must end in one of"),
        (["new", "other.toml", "--squares", 61], "20 to 60 squares"),
        (["new", "nowhere/mine.toml"], "mine.toml: No such file"),
        (["convert", "paris", "other.csv"], "unknown edition"),
    ],
)
def test_a_mistake_is_one_line_and_loses_nothing(tmp_path, arguments, cause):
    (tmp_path / "mine.toml").write_text("my work")
    result = dorehami(*arguments, cwd=tmp_path)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert cause in line
    assert [file.read_text() for file in tmp_path.iterdir()] == ["my work"]


WRITING_COMMANDS = [
    ["convert", "town.toml", "FILE", "--force"],
    ["print", "town.toml", "-o", "FILE"],
    ["simulate", "town.toml", "--games", "1", "--out", "FILE"],
    ["simulate", "town.toml", "--games", "1", "--report", "FILE"],
    ["simulate", "classic", "--games", "1", "--versus", "town.toml", "--report", "FILE"],
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working directory, with an edition, a database, and a link to each."""
    monkeypatch.chdir(tmp_path)
    Path("town.toml").write_text(sample_text(CLASSIC), "utf-8")
    with closing(sqlite3.connect("games.csv")) as database:
        database.execute("create table games (id)")
    os.link("town.toml", "linked-town.csv")
    os.symlink("games.csv", "linked-games.csv")
    return tmp_path


def assert_refused(folder, arguments, file, cause):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(Problem, match=cause):
        run([file if argument == "FILE" else argument for argument in arguments])
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("file", ["./town.toml", "linked-town.csv"])
@pytest.mark.parametrize("arguments", WRITING_COMMANDS, ids=" ".join)
def test_no_command_overwrites_its_input(folder, arguments, file):
    assert_refused(folder, arguments, file, "is the file that this command reads")


@pytest.mark.parametrize("file", ["games.csv", "linked-games.csv", "games.csv-wal"])
@pytest.mark.parametrize("arguments", [*WRITING_COMMANDS, ["new", "FILE", "--force"]], ids=" ".join)
def test_no_command_overwrites_a_database(folder, arguments, file):
    assert_refused(folder, arguments, file, "a SQLite database")


def test_a_report_does_not_overwrite_the_results(folder):
    assert_refused(folder, ["simulate", "classic", "--out", "a.csv", "--report", "FILE"], "./a.csv", "both")


def test_force_replaces_any_other_file(folder):
    assert run(["convert", "tehran", "town.toml", "--force"]) == 0
    assert load("town.toml") == load("tehran")
