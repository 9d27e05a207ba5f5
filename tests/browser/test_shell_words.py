"""Ids that the pages build from the server's codes, which no search of the source can find."""

import re

import pytest

from dorehami.engine.actions import VERBS
from dorehami.engine.codes import REFUSALS as RULE_REFUSALS
from dorehami.lab.review.causes import CAUSES
from dorehami.table.catalog import catalog
from dorehami.table.protocol.refusals import REFUSALS
from tests.support.words import LANGUAGES, WEB, ids

NEVER_REVIEWED = {"withdraw", "time", "extend", "transfer", "collect", "put"}
RULES = [
    f"{book}{n}" for book, last in {"G": 15, "M": 21, "S": 8, "C": 17}.items() for n in range(1, last + 1)
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_error_option_preset_level_rule_and_finding_has_its_words(language):
    games = catalog()["games"]
    explained = [f"option-{option['name']}" for game in games for option in game["options"]]
    explained += [f"level-{level}" for level in catalog()["bots"]]
    needed = {*explained, *(f"{name}-note" for name in explained)}
    needed |= {f"error-{code}" for code in REFUSALS}
    needed |= {f"preset-{preset['id']}" for game in games for preset in game["presets"]}
    needed |= {f"rules-{rule}{part}" for rule in RULES for part in ("", "-title")}
    needed |= {f"review-cause-{cause}" for cause in CAUSES}
    needed |= {f"review-act-{verb}" for verb in VERBS.keys() - NEVER_REVIEWED}
    assert needed - ids(language) == set()


def test_the_rules_pages_hold_every_rule_that_a_refusal_links_to():
    listed = set(re.findall(r'"([GMSC]\d+)"', (WEB / "src/rules/chapters.ts").read_text(encoding="utf-8")))
    assert listed == set(RULES)
    assert {rule for rule, _ in RULE_REFUSALS.values() if rule} <= listed
