"""The client's types follow the server's schema. Run this file as a module to write them again."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

WEB = Path(__file__).parents[1] / "web"
TYPES = WEB / "src" / "transport" / "protocol.ts"


def piped(command, text=""):
    done = subprocess.run(command, input=text, cwd=WEB, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def generated():
    schema = piped([sys.executable, "-m", "dorehami.server.schema"])
    types = piped(["node", "scripts/generate-types.mjs"], schema)
    biome = ["node", "node_modules/@biomejs/biome/bin/biome"]
    return piped([*biome, "format", "--stdin-file-path=src/transport/protocol.ts"], types)


def test_the_clients_types_are_current():
    if not shutil.which("node") or not (WEB / "node_modules").is_dir():
        pytest.skip("node, with the client's packages, is missing")
    assert TYPES.read_text(encoding="utf-8") == generated(), "run: python -m tests.test_wire_types"


if __name__ == "__main__":
    TYPES.write_text(generated(), encoding="utf-8", newline="\n")
