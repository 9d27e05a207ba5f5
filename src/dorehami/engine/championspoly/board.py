"""Championspoly's kinds of square, what each club charges, and which clubs may enter each cup."""

from typing import Any, Final, final

from dorehami.engine.bitsets import count, set_of
from dorehami.engine.core.board import SHARED_KINDS, GenericBoard, Kind, Square

CLUB: Final = Kind("club", is_deed=True)
CUP: Final = Kind("cup")
LOCKER_ROOM: Final = Kind("locker-room")
GO_TO_LOCKER_ROOM: Final = Kind("go-to-locker-room")
KINDS: Final[dict[str, Kind]] = {
    kind.name: kind for kind in [*SHARED_KINDS, CLUB, CUP, LOCKER_ROOM, GO_TO_LOCKER_ROOM]
}


def set_rent(edition: dict[str, Any], club: dict[str, Any]) -> int:
    """C6: a whole colour charges its clubs' rents together, unless the edition prints another figure."""
    group = club["group"]
    together = sum([square["rent"] for square in edition["squares"] if square.get("group") == group])
    rent: int = edition.get("set_rents", {}).get(group, together)
    return rent


def eligible_clubs(edition: dict[str, Any], cup: dict[str, Any]) -> list[int]:
    """The squares of the clubs that match a cup's `clubs`, `groups` and `stars`, where it has them."""
    return [
        index
        for index, club in enumerate(edition["squares"])
        if club.get("kind") == CLUB.name
        and ("clubs" not in cup or index in cup["clubs"])
        and ("groups" not in cup or club["group"] in cup["groups"])
        and ("stars" not in cup or cup["stars"][0] <= club["stars"] <= cup["stars"][1])
    ]


@final
class ChampionspolySquare(Square):
    def __init__(self, edition: dict[str, Any], index: int) -> None:
        super().__init__(edition, index, KINDS)
        data = edition["squares"][index]
        self.stars: Final[int] = data["stars"] if self.kind is CLUB else 0
        self.own_rent: Final[int] = data.get("rent", 0)
        self.set_rent: Final[int] = set_rent(edition, data) if self.kind is CLUB else 0
        self.fee: Final[int] = data.get("fee", 0)
        self.prize: Final[int] = data.get("prize", 0)
        self.clubs: Final[int] = set_of(eligible_clubs(edition, data)) if self.kind is CUP else 0
        # C8: a cup that is open to just three clubs has no match while one player owns them all.
        self.can_be_closed: Final[bool] = count(self.clubs) == 3

    def rent(self, owned: int) -> int:
        """C6: what a club charges, for an owner of the clubs `owned`."""
        return self.set_rent if self.set_is_in(owned) else self.own_rent


@final
class ChampionspolyBoard(GenericBoard[ChampionspolySquare]):
    def __init__(self, edition: dict[str, Any]) -> None:
        squares = [ChampionspolySquare(edition, index) for index in range(len(edition["squares"]))]
        super().__init__(edition, squares)
        self.locker_room: Final[int] = self.first(LOCKER_ROOM)
        self.cups: Final[list[ChampionspolySquare]] = [square for square in squares if square.kind is CUP]
