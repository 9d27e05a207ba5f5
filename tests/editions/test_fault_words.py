"""Every fault has words in every language, and checking needs none of them."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from dorehami import editions
from dorehami.translation import LOCALES
from tests.editions.boards import SAMPLES
from tests.support.words import LANGUAGES

SOURCE = Path(editions.__file__).parent
MAKERS = {"add", "refuse", "fault", "fatal_error", "Fault", "Unreadable", "_PastLimit"}


def strings_in(node):
    if isinstance(node, ast.IfExp):
        return strings_in(node.body) + strings_in(node.orelse)
    if isinstance(node, ast.Tuple):
        return strings_in(node.elts[0]) if node.elts else []
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def codes_in_the_source():
    """Whatever is passed to a maker of faults, or is given to a variable or an argument called `code`."""
    for path in SOURCE.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in MAKERS:
                words = [
                    word
                    for arg in node.args[:2]
                    if not isinstance(arg, ast.Tuple)
                    for word in strings_in(arg)
                ]
                yield from (word for word in words if word)
            elif (isinstance(node, ast.Assign) and re.match(r"\(?code\b", ast.unparse(node.targets[0]))) or (
                isinstance(node, ast.keyword) and node.arg == "code"
            ):
                yield from strings_in(node.value)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_has_words_and_all_words_have_a_code(language):
    text = (LOCALES / language / "faults/faults.ftl").read_text("utf-8")
    worded = set(re.findall(r"(?m)^fault-(?!place-)([\w-]+) =", text)) - {"near", "found", "kind", "items"}
    assert worded == set(codes_in_the_source())


def test_boards_are_read_and_checked_with_the_standard_library_alone(tmp_path):
    # An installed package lies among its libraries, so a link keeps those out of reach.
    (tmp_path / "dorehami").symlink_to(SOURCE.parent)
    program = f"""
import sys
sys.path.insert(0, {str(tmp_path)!r})
from dorehami import editions
board = editions.load("tehran")
assert not {{"csv", "zipfile", "difflib", "dorehami.editions.vocabulary"}} & sys.modules.keys()
for suffix in ".toml", ".csv", ".json":
    assert editions.inspect_bytes(editions.to_bytes(board, suffix), "a" + suffix) == (board, [], [])
assert editions.inspect_file({str(SAMPLES / "shiraz.ods")!r}).edition
editions.load({str(SAMPLES / "failed-formula.xlsx")!r})
"""
    result = subprocess.run([sys.executable, "-I", "-S", "-c", program], capture_output=True, text=True)
    assert result.stderr.endswith("cell D4: failed-formula type=text found=#N/A\n")
