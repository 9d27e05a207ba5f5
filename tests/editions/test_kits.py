import pytest

from dorehami.editions import checked, load
from dorehami.editions.board import of_kind
from tests.editions.boards import DRAFT, faults, sample


@pytest.mark.parametrize(
    ("written", "kept"),
    [("red", "red"), (" White,  #A50044 ", "white #a50044"), ("red black Stripes", "red black stripes")],
)
def test_a_kit_is_kept_in_one_spelling(written, kept):
    assert checked(sample(DRAFT, {"squares.1.kit": written}))["squares"][1]["kit"] == kept


@pytest.mark.parametrize("kit", ["stripes", "red stripes", "red white black", "crimson", "red white spots"])
def test_a_faulty_kit_says_what_a_kit_is(kit):
    (fault,) = faults(sample(DRAFT, {"squares.1.kit": kit}))
    assert "kit" in fault
    assert "one or two colours" in fault


def test_the_clubs_of_each_built_in_league_wear_different_kits():
    edition = load("champions")
    clubs = [edition["squares"][index] for index in of_kind(edition, "club")]
    assert len({(club["group"], club["kit"]) for club in clubs}) == len(clubs)
