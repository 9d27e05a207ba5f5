"""Plays a short game with only a page's `evaluate` and its mouse, which every browser's driver has."""

from itertools import count

from tests.support.driver import Driver
from tests.support.server import wait_for

DECISIONS = 25
# Gives the middle of the last match once nothing covers it and it has stopped moving.
MIDDLE = """async (css) => {
    const target = [...document.querySelectorAll(css)].pop();
    if (!target) return null;
    target.scrollIntoView({ block: "center" });
    const before = target.getBoundingClientRect();
    await new Promise((wake) => setTimeout(wake, 100));
    const { x, y, width, height } = target.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return y === before.y && target.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""


def wait_to_see(page, css):
    wait_for(lambda: page.evaluate("(css) => document.querySelector(css) !== null", css))


def tap(page, *targets):
    for css in targets:
        page.mouse.click(*wait_for(lambda css=css: page.evaluate(MIDDLE, css)))


def play_a_short_game(page):
    """As the host, makes some decisions among bots, calls time, and plays on to the winner."""
    tap(page, "main.table [data-do=menu]", "[name=pace] [value=instant]", "dialog [data-do=close]")
    player, decisions = Driver(page), count()
    # A bot's offer would cover the menu, so it stops only when nothing is left to tap but the roll.
    player.play_until(lambda _: next(decisions) >= DECISIONS and "^=roll" in player.look().get("choice", ""))
    if player.look()["kind"] != "over":
        tap(page, "[data-do=menu]", "[data-do=call-time]", "dialog [data-do=confirm]")
        player.play_out()
    wait_to_see(page, ".standings [data-winner]")
