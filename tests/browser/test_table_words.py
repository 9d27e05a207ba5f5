"""Every code that the engine or a bot gives out has its words, in every language."""

import json
import re

import pytest

from dorehami.bots.advice import REASONS
from dorehami.bots.remarks import REMARKS
from dorehami.editions.schema import GAMES
from dorehami.engine.actions import VERBS
from dorehami.engine.codes import CAUSES, EVENTS, PAYMENTS, REFUSALS
from tests.support.words import LANGUAGES, WEB, ids

NOTES = WEB / "src" / "table" / "notes"
NEVER_HINTED = {"resign", "time", "extend", "transfer", "collect", "put"}
DEEDS_AND_CUPS = {"street", "station", "utility", "club", "cup"}


def needed():
    """For each thing that can be told, the ids of which any one will do."""
    for code in EVENTS:
        for why in CAUSES.get(code, [""]):
            yield f"log-{code}-{why}", f"log-{code}"
    for why in PAYMENTS:
        yield f"pay-{why}", f"log-paid-{why}"
    yield from ((f"refusal-{code}",) for code in REFUSALS)
    yield from ((f"remark-{code}",) for code in REMARKS)
    yield from ((f"hint-{code}",) for code in REASONS)
    yield from ((f"hint-do-{word}",) for word in set(VERBS) - NEVER_HINTED)
    yield from ((f"story-ending-{why}",) for why in CAUSES["won"])
    tips = re.findall(r'name: "(\w+)"', (NOTES / "tips.ts").read_text(encoding="utf-8"))
    yield from ((f"tip-{name}",) for name in tips)
    for game in GAMES.values():
        yield from ((f"card-{effect}",) for effect in game.effects)
        yield from ((f"deed-about-{kind}",) for kind in set(game.kinds) - DEEDS_AND_CUPS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_has_its_words(language):
    assert [choices for choices in needed() if ids(language).isdisjoint(choices)] == []


def test_every_refusal_links_to_the_rule_that_the_engine_names():
    rules = json.loads((NOTES / "rules.json").read_text(encoding="utf-8"))
    linked = {code: rule for rule, codes in rules.items() for code in codes if code in REFUSALS}
    named = {code: rule for code, (rule, _) in REFUSALS.items() if rule}
    # What may be done when is a table of its own on the rules page.
    assert linked == {**named, "not_now": "side"}
