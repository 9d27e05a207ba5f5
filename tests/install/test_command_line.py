import os
import subprocess
import sys
from pathlib import Path

import pytest

from dorehami.cli.main import COMMANDS
from tests.support.command import dorehami

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulat"], "Did you mean 'simulate'"),
        (["odds"], "edition"),
        (["odds", "classic", "--jail", "forever"], "'short', 'long'"),
        (["odds", "paris"], "unknown edition 'paris'"),
        (["simulate", "classic", "--gams", 3], "--games"),
        (["serve", "--port", "many"], "--port"),
    ],
)
def test_a_mistyped_command_is_one_line(arguments, cause):
    result = dorehami(*arguments)
    (line,) = result.stderr.splitlines()
    assert result.returncode
    assert line.startswith("dorehami: ")
    assert cause in line


def test_every_command_file_is_a_command():
    files = {path.stem for path in (ROOT / "src/dorehami/cli").glob("*.py")}
    assert files - {"__init__", "arguments", "databases", "main", "outputs"} == set(COMMANDS)


def test_run_py_says_where_to_get_node(tmp_path):
    env = {name: value for name, value in os.environ.items() if name != "DOREHAMI_NO_CLIENT"}
    command = [sys.executable, ROOT / "run.py"]
    result = subprocess.run(command, env=env | {"PATH": str(tmp_path)}, capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "Node.js 22.12 or later" in line
    assert "nodejs.org" in line
