"""Records, their check, and the generators that they depend on."""

import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami import Game, editions
from dorehami.editions import schema
from dorehami.engine.core.chance import Chance, Checkable, Seeded
from dorehami.engine.core.state import MOST_DRAWS
from dorehami.game import hosting, records
from dorehami.game.loaded import BUILT_IN_NAMES, fingerprint
from dorehami.game.verify import verify
from tests.support.command import dorehami
from tests.support.games import play

SAMPLES = Path(__file__).parents[1] / "samples"
STORED = sorted((SAMPLES / "records").glob("*.json"))
SERVED = play(hosting.start("champions", ["a", "b", "c", "d"], None, Checkable("secret", ["x", "y"])))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)


def places(value, path=()):
    yield path
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield from places(item, (*path, key))


def altered(record, path, change):
    record = json.loads(json.dumps(record))
    *route, last = path
    holder = record
    for key in route:
        holder = holder[key]
    holder[last] = change(holder[last])
    return record


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_record_still_opens_whole(path):
    """These files were written by released versions: add to them, and never rewrite one."""
    stored = json.loads(path.read_text("utf-8"))
    game = Game.replay(stored["record"])
    assert game.position() == stored["position"]
    assert game.record() == stored["record"]


def test_a_record_of_each_kind_is_stored():
    kinds = {json.loads(path.read_text("utf-8"))["record"]["chance"]["kind"] for path in STORED}
    assert kinds == {"seeded", "checkable", "typed", "given"}


def stored_record(name):
    return json.loads((SAMPLES / "records" / f"{name}.json").read_text("utf-8"))["record"]


def test_a_game_keeps_its_rules_version_when_the_version_rises(monkeypatch):
    old, before = stored_record("format-1-checkable-cups"), Game.new("classic", ["a", "b"], 1)
    monkeypatch.setattr(records, "RULES", 2)

    replayed = verify(old).game
    assert replayed.record() == old and replayed.last_hash == old["moves"][-1]["hash"]
    assert replayed._state.rules.version == replayed.copy()._state.rules.version == 1
    assert hosting.start("classic", ["a", "b"], None, Seeded(1), rules=1).first_hash == before.first_hash

    new = Game.new("classic", ["a", "b"], 1)
    assert new.record()["rules"] == new._state.rules.version == 2
    assert new.first_hash != before.first_hash
    assert verify(new.record()).game._state.rules.version == 2
    assert Game.from_position(new.position()).record()["rules"] == 2
    with pytest.raises(ValueError, match="rules version 3"):
        Game.replay(new.record() | {"rules": 3})


def test_a_record_keeps_its_edition_when_a_default_changes(monkeypatch):
    old, amounts = stored_record("format-1-seeded-bankruptcy"), schema.MONOPOLY.amounts
    monkeypatch.setitem(amounts, "salary", amounts["salary"]._replace(default=300))
    assert verify(old).game.record() == old


@pytest.mark.parametrize("name", editions.BUILT_IN)
def test_a_built_in_edition_is_known_by_its_data(name):
    """After changing a built-in edition, add its new fingerprint and keep the old one."""
    assert BUILT_IN_NAMES.get(fingerprint(editions.load(name))) == name


def test_a_record_of_an_edition_too_large_for_a_new_game_opens():
    text = dict.fromkeys(("en", "fa", "ar", "tr"), "ش" * 300)
    deck = [{"id": f"c{number}", "effect": "pay", "text": text, "amount": 1} for number in range(100)]
    edition = editions.load("classic") | {"decks": {"chance": deck, "chest": deck}}
    with pytest.raises(ValueError, match="too large"):
        editions.checked(edition)
    record = play(hosting.start(edition, ["a", "b"], None, Seeded(1)), turns=20).record()
    assert verify(record).game.record() == record


def test_a_stored_game_with_a_chain_of_a_million_cards_plays_on():
    edition = stored_record("format-1-long-chain")["edition"]
    game = hosting.start(edition, ["a", "b"], None, Seeded(1), {"players": [{}, {}]})
    assert sum(event["code"] == "drew" for event in game.apply(0, "roll")) == MOST_DRAWS
    assert game.waiting == [0]
    assert verify(game.record()).game.position() == game.position()


def test_a_record_cannot_cut_a_chain_of_cards_where_it_likes():
    record = stored_record("format-1-long-chain")
    assert len(record["moves"][0]["cards"]) > MOST_DRAWS + 1
    for kept in 3, MOST_DRAWS + 1:
        with pytest.raises(ValueError, match="move 1"):
            Game.replay(altered(record, ("moves", 0, "cards"), lambda cards, kept=kept: cards[:kept]))


@pytest.mark.parametrize("name", ["format-1-given-time", "format-1-checkable-cups"])
@given(data=st.data())
def test_a_record_with_a_damaged_edition_opens_or_says_why(name, data):
    record = stored_record(name)
    record["moves"] = record["moves"][:40]
    path = data.draw(st.sampled_from(list(places(record["edition"], ("edition",)))))
    value = data.draw(JSON)
    damaged = altered(record, path, lambda old: value)
    try:
        game = Game.replay(damaged)
    except ValueError as fault:
        assert str(fault)
    else:
        assert game.record()["edition"] == damaged["edition"]


def test_a_record_from_a_newer_release_says_so():
    with pytest.raises(ValueError, match="newer Dorehami"):
        Game.replay(SERVED.record() | {"format": 2})


@given(st.sampled_from([path for path in places(SERVED.record()) if path and "edition" not in path]), JSON)
def test_a_record_changed_anywhere_fails_with_a_reason(path, value):
    record = altered(SERVED.record(), path, lambda old: "other" if old == value else value)
    with pytest.raises(ValueError):
        verify(record)


def test_a_changed_price_or_a_cut_end_fails():
    record = SERVED.record()
    assert verify(record).commitment == hashlib.sha256(b"secret").hexdigest()
    with pytest.raises(ValueError):
        verify(altered(record, ("edition", "amounts", "bail"), lambda bail: bail + 5))
    with pytest.raises(ValueError, match="stops before the end"):
        verify(record | {"moves": record["moves"][:-1], "winners": []})


def test_the_command_says_what_it_proved(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(SERVED.record()), "utf-8-sig")
    assert "follows from the secret" in dorehami("verify", path).stdout
    path.write_text(json.dumps(play(Game.new("classic", ["a", "b"], 1)).record()))
    assert "legal play only" in dorehami("verify", path).stdout
    path.write_text("[" * 100_000)
    failed = dorehami("verify", path)
    assert (failed.returncode, len(failed.stderr.splitlines())) == (1, 1)


@pytest.mark.parametrize("chance", [Seeded(1), Checkable("secret", [])], ids=["seeded", "checkable"])
def test_dice_and_shuffles_are_even(chance):
    throws = Counter((chance.die(), chance.die()) for _ in range(18_000))
    orders = Counter(tuple(chance.order(4, "deck")) for _ in range(12_000))
    # The bounds are chi-squared's 99.9th percentiles.
    for counts, kinds, bound in (throws, 36, 66.6), (orders, 24, 49.7):
        assert len(counts) == kinds
        assert sum((count - 500) ** 2 / 500 for count in counts.values()) < bound


def test_words_that_would_favour_low_faces_are_thrown_away():
    chance = Seeded(0, (0xFFFF_FFFD, 0, 7, 0))
    assert chance.copy().word("") == 0xFFFF_FFFD
    ahead = chance.copy()
    second = [ahead.word("") for _ in range(2)][1]
    assert chance.copy().die() == Chance.below(chance, 6) + 1 == second % 6 + 1
