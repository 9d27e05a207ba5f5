import pytest

from dorehami.editions import load
from dorehami.editions.starter import starter
from tests.editions.boards import CLASSIC, sample_text
from tests.support.command import dorehami


@pytest.mark.parametrize("game", ["monopoly", "championspoly"])
def test_a_starter_board_has_any_size(game):
    assert [len(starter(game, size)["squares"]) for size in range(20, 61)] == list(range(20, 61))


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
