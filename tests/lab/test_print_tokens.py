import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_printed_tokens_are_those_on_the_screen():
    icons = tomllib.loads((ROOT / "src/dorehami/lab/printing/icons.toml").read_text(encoding="utf-8"))
    shapes = (ROOT / "web/src/ui/shapes.ts").read_text(encoding="utf-8")
    places = [shapes.index(icons["solids"][f"seat-{mark}"]) for mark in range(8)]
    assert places == sorted(places)
