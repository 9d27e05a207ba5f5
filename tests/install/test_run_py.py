"""What run.py asks of Node.js and of Python."""

import json
import os
import sys
from importlib import metadata
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[2]


@pytest.fixture
def script():
    spec = spec_from_file_location("run", ROOT / "run.py")
    spec.loader.exec_module(module := module_from_spec(spec))
    return module


@pytest.mark.skipif(os.name != "posix", reason="sh is missing")
def test_only_a_node_that_can_build_is_taken(script, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    taken = []
    for version in "18.20.4", "20.18.3", "20.19.0", "21.7.3", "22.0.0", "22.11.0", "22.12.0", "24.1.0":
        for program in tmp_path / "node", tmp_path / "npm":
            program.write_text(f"#!/bin/sh\necho v{version}\n"), program.chmod(0o700)
        try:
            script.npm()
        except SystemExit as refusal:
            assert "22.12 or later" in refusal.code
        else:
            taken.append(version)
    assert taken == ["20.19.0", "22.12.0", "24.1.0"]


def test_the_client_declares_the_node_that_vite_does():
    vite = json.loads((ROOT / "web/package-lock.json").read_text("utf-8"))["packages"]["node_modules/vite"]
    assert json.loads((ROOT / "web/package.json").read_text("utf-8"))["engines"] == vite["engines"]


@pytest.mark.parametrize("minor", range(11, 17))
def test_pettingzoo_is_installed_only_on_a_python_that_it_supports(script, monkeypatch, minor):
    pytest.importorskip("pettingzoo")
    supported, extras = SpecifierSet(metadata.metadata("pettingzoo")["Requires-Python"]), []
    with monkeypatch.context() as patch:
        patch.setattr(script, "set_up", lambda *wanted: extras.extend(wanted))
        patch.setattr(script, "test", lambda _: None)
        patch.setattr(script.signal, "signal", lambda *_: None)
        patch.setattr(sys, "version_info", (3, minor, 1))
        script.main(["test"])
    assert "dev" in extras and ("rl" in extras) == (f"3.{minor}.1" in supported)
