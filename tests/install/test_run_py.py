"""What run.py asks of Node.js and of Python, and when it installs."""

import json
import os
import sys
from importlib import metadata
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest
from hatchling.build import get_requires_for_build_wheel
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[2]


@pytest.fixture
def script():
    spec = spec_from_file_location("run", ROOT / "run.py")
    spec.loader.exec_module(module := module_from_spec(spec))
    return module


@pytest.fixture
def builds(script, tmp_path, monkeypatch):
    """Runs a command line with no program really started, and gives the engines that it asked pip for."""
    engines = []

    def run(*command, cwd=None, **variables):
        if "wheel" in command:
            engines.append("pure" if variables["DOREHAMI_PURE_PYTHON"] else "compiled")

    def builds(*arguments):
        engines.clear()
        script.main(list(arguments))
        return engines

    (tmp_path / "node_modules").mkdir()
    for name, value in {"run": run, "npm": lambda: "npm", "VENV": tmp_path, "WEB": tmp_path}.items():
        monkeypatch.setattr(script, name, value)
    monkeypatch.setattr(script, "PYTHON", Path(sys.executable))
    monkeypatch.setattr(script.os, "execve", lambda *_: None)
    monkeypatch.setattr(script.signal, "signal", lambda *_: None)
    monkeypatch.delenv("DOREHAMI_PURE_PYTHON", raising=False)
    return builds


@pytest.mark.parametrize("command", ["serve", "simulate", "test"])
def test_playing_waits_for_no_compiler_and_keeps_a_compiled_install(builds, command):
    assert builds() == ["pure"]
    assert builds() == []
    assert builds("check", "tehran") == []
    assert builds(command) == ["compiled"]
    assert builds() == []
    assert builds(command) == []


def test_ci_builds_once(builds):
    assert builds("lint") == []
    assert builds("test", "--lint") == ["compiled"]


def test_a_failed_lint_fails_the_tests_that_it_runs_beside(script, builds, monkeypatch):
    monkeypatch.setattr(script, "lint", lambda: sys.exit(3))
    builds("test")
    with pytest.raises(SystemExit, match="3"):
        builds("test", "--lint")


def test_a_changed_source_is_installed_without_compiling(script, builds, monkeypatch):
    builds("serve")
    monkeypatch.setattr(script, "contents", lambda path: b"changed")
    assert builds() == ["pure"]
    assert builds("serve") == ["compiled"]


def test_pure_python_is_given_to_whoever_asks_for_it(builds, monkeypatch):
    builds("serve")
    monkeypatch.setenv("DOREHAMI_PURE_PYTHON", "1")
    assert builds("serve") == ["pure"]
    monkeypatch.delenv("DOREHAMI_PURE_PYTHON")
    assert builds("serve") == ["compiled"]


@pytest.mark.parametrize("pure", ["", "1"])
def test_only_a_build_that_compiles_fetches_the_compiler(monkeypatch, pure):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("DOREHAMI_PURE_PYTHON", pure)
    assert any(name.startswith("mypy") for name in get_requires_for_build_wheel()) != bool(pure)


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
def test_pettingzoo_is_installed_only_on_a_python_that_it_supports(script, builds, monkeypatch, minor):
    pytest.importorskip("pettingzoo")
    supported, extras = SpecifierSet(metadata.metadata("pettingzoo")["Requires-Python"]), []
    with monkeypatch.context() as patch:
        patch.setattr(script, "set_up_extras", lambda *wanted: extras.extend(wanted))
        patch.setattr(sys, "version_info", (3, minor, 1))
        script.main(["test"])
    assert "dev" in extras and ("rl" in extras) == (f"3.{minor}.1" in supported)
