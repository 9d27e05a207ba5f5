"""Every screen of a game at every size, in both languages and both themes."""

from itertools import product

import pytest

from tests.browser.screens import SCREENS, Visit
from tests.support.audit import PHONE, SIZES, Display, faults

QUICK = ["purchase", "trading", "football"]
EVERY_WAY = list(product(SIZES, ["light", "dark"]))


def audit(visit, way, displays):
    found = []
    for name, player in SCREENS[way](visit):
        for (width, height), theme in [*displays, (PHONE, None)]:
            player.page.set_viewport_size({"width": width, "height": height})
            if theme:
                player.page.emulate_media(color_scheme=theme)
                player.page.wait_for_selector(f"html[data-theme={theme}]")
                found += [f"{name} at {width}x{height}, {theme}: {fault}" for fault in faults(player.page)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("way", QUICK)
def test_the_main_screens_pass_the_audit_on_a_phone(server, sit, open_page, way):
    audit(Visit(server, sit, open_page, Display()), way, [(PHONE, "light")])


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fa", "en"])
@pytest.mark.parametrize("way", SCREENS)
def test_every_screen_passes_the_audit(server, sit, open_page, way, language):
    audit(Visit(server, sit, open_page, Display(language=language)), way, EVERY_WAY)


def test_the_audit_finds_each_kind_of_fault(open_page):
    page = open_page()
    page.set_content(
        '<button style="height: 20px">Small</button><img src="data:,">'
        '<p style="width: 20px; overflow: hidden">Unabridged</p><hr style="width: 900px">'
    )
    kinds = {" ".join(fault.split()[:2]) for fault in faults(page)}
    assert kinds >= {"axe image-alt:", "small target,", "clipped text:", "sideways scroll:"}
