"""Runs the `dorehami` command as a user would: in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

from dorehami import errors


def dorehami(*arguments, cwd=None):
    # The very package that the tests import, from whichever folder the command runs in.
    env = os.environ | {"PYTHONPATH": str(Path(errors.__file__).parents[1])}
    command = [sys.executable, "-m", "dorehami", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=3000)
