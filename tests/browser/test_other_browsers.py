"""A short game and its review in real WebKit and Firefox."""

import pytest

from tests.support.other_browsers import firefox, webkit
from tests.support.short_game import play_a_short_game, tap, wait_to_see

pytestmark = pytest.mark.slow

NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
}"""
GAMES = ["monopoly", "championspoly"]


@pytest.fixture(params=[webkit, firefox])
def page(request, tmp_path):
    with request.param(tmp_path) as page:
        yield page


def play_and_review(page, game):
    """Starts on the first page."""
    page.evaluate(NOTE_ERRORS)
    tap(page, f"[name=game] [value={game}]", "[data-do=play-bots]")
    play_a_short_game(page)
    tap(page, "[data-do=review]")
    wait_to_see(page, ".review-line")
    assert page.evaluate("() => errors") == []


@pytest.mark.parametrize("game", GAMES)
def test_a_served_game(server, page, game):
    page.browser.get(server.url)
    play_and_review(page, game)
