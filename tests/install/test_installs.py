"""Real installs into new virtual environments. They need the package registries."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
ENV = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "DOREHAMI_"))}


def run(*command, cwd=None, **variables):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    result = subprocess.run(command, cwd=cwd, env=ENV | variables, encoding="utf-8", **pipes)
    assert result.returncode == 0, result.stdout
    return result.stdout


@pytest.fixture
def clone(tmp_path):
    """The working tree as it stands, committed to a repository of its own."""
    for program in ("git", "npm"):
        if not shutil.which(program):
            pytest.skip(f"needs {program}")
    folder = tmp_path / "a clone"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "Copy", cwd=folder)
    return folder


@pytest.fixture
def programs(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    return tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")


def assert_works_alone(programs, engine, folder):
    """From any folder, with the clone gone and no other program on the PATH."""
    alone, dorehami = {"cwd": folder, "PATH": str(programs)}, programs / "dorehami"
    assert run(dorehami, "--version", **alone).strip().endswith(f"({engine})")
    assert "No faults" in run(dorehami, "check", "tehran", **alone)
    run(dorehami, "simulate", "champions", "--games", "5", "--report", "report.html", **alone)
    assert "<svg" in (folder / "report.html").read_text("utf-8")
    serve = [dorehami, "serve", "--host", "127.0.0.1", "--port", "0", "--db", "games.db"]
    env = ENV | {"PATH": str(programs)}
    with subprocess.Popen(serve, cwd=folder, env=env, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.]+:\d+", line)))
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
                script = re.search(r'src="(/assets/[^"]+\.js)"', http.get("/").text)[1]
                assert "javascript" in http.get(script).headers["content-type"]
                seats = [{"name": "Sara"}, {"bot": "medium"}]
                assert http.post("/api/tables", json={"edition": "tehran", "seats": seats}).status_code == 201
        finally:
            server.terminate()


def test_a_wheel_from_the_git_url_is_compiled_and_needs_only_python(clone, programs, tmp_path):
    run(programs / "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, f"git+{clone.as_uri()}")
    (wheel,) = tmp_path.glob("*.whl")
    clone.rename(tmp_path / "gone")
    run(programs / "pip", "install", wheel, PATH=str(programs))
    assert_works_alone(programs, "compiled", tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler on Windows")
def test_the_clone_installs_without_a_c_compiler_and_stays_clean(clone, programs, tmp_path):
    run(programs / "pip", "install", ".", cwd=clone, CC=str(tmp_path / "no-compiler"))
    assert not run("git", "status", "--porcelain", "--ignored", cwd=clone)
    clone.rename(tmp_path / "gone")
    assert_works_alone(programs, "pure Python", tmp_path)


def test_run_py_installs_again_only_after_a_change(clone, tmp_path):
    def start():
        quickly = {"DOREHAMI_PURE_PYTHON": "1", "DOREHAMI_NO_CLIENT": "1"}
        return run(sys.executable, clone / "run.py", "check", "tehran", cwd=tmp_path, **quickly)

    assert "Installing" in start()
    assert "Installing" not in start()
    board = clone / "src/dorehami/editions/boards/tehran.toml"
    board.write_text(board.read_text("utf-8").replace('en = "Tehran"', 'en = "Shiraz"'), "utf-8")
    assert "Shiraz: a Monopoly board" in start()


def test_run_py_compiles_for_a_simulation_and_keeps_that_install(clone):
    def start(*arguments):
        return run(sys.executable, "run.py", *arguments, cwd=clone, DOREHAMI_NO_CLIENT="1")

    assert start("--version").strip().endswith("(pure Python)")
    assert "Compiling" in start("simulate", "classic", "--games", "2")
    (line,) = start("--version").splitlines()
    assert line.endswith("(compiled)")
