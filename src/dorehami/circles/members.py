"""Who belongs to a circle."""

from dorehami.circles import layout
from dorehami.circles.documents import Documents
from dorehami.circles.layout import Circle, Member, Player
from dorehami.engine.core.rules import MOST_PLAYERS
from dorehami.table import names
from dorehami.table.protocol.refusals import Refuse

MOST_MEMBERS = 100
# Those who have gone or been merged are still listed, since games name them.
_MOST_EVER = 1_000
_OTHER_NAMES_KEPT = 8


def present(circle: Circle) -> list[Member]:
    return [member for member in circle["members"] if member["left"] is None]


def of_player(circle: Circle, player: str) -> Member | None:
    return next((member for member in present(circle) if member["player"] == player), None)


def ever_of_player(circle: Circle, player: str) -> Member | None:
    """Gives the player's member, or else the one that they were before they left."""
    earlier = (member for member in circle["members"] if member["player"] == player)
    return of_player(circle, player) or next(earlier, None)


def circle_of(documents: Documents, player: Player, circle_id: str) -> tuple[Circle, Member]:
    """A stranger is not told whether the circle exists."""
    circle = documents.get(layout.CIRCLES, circle_id) if circle_id in player["circles"] else None
    if circle is None or (member := of_player(circle, player["id"])) is None:
        raise Refuse("not_member")
    return circle, member


def circles_of(documents: Documents, player: Player) -> list[tuple[Circle, Member]]:
    circles = filter(None, (documents.get(layout.CIRCLES, circle_id) for circle_id in player["circles"]))
    return [(circle, member) for circle in circles if (member := of_player(circle, player["id"]))]


def chosen(circle: Circle, member_id: int) -> Member:
    if member_id >= len(circle["members"]) or circle["members"][member_id]["left"] is not None:
        raise Refuse("no_such_member")
    return circle["members"][member_id]


def current(circle: Circle, member_id: int) -> Member:
    """Gives whoever this member has become by merging."""
    member = circle["members"][member_id]
    while member["merged_into"] is not None:
        member = circle["members"][member["merged_into"]]
    return member


def named(among: list[Member], name: str) -> Member | None:
    return next((member for member in among if names.is_among(name, [member["name"]])), None)


def once_named(among: list[Member], name: str) -> Member | None:
    return next((member for member in among if names.is_among(name, member["other_names"])), None)


def removed(circle: Circle) -> list[Member]:
    return [each for each in circle["members"] if each["left"] is not None and each["merged_into"] is None]


def checked_name(name: str) -> str:
    if names.looks_blank(name := names.plain_text(name, "name")):
        raise Refuse("bad_request", "name: it is blank")
    return name


def free_name(circle: Circle, name: str, member: Member | None = None) -> str:
    others = [other["name"] for other in present(circle) if other is not member]
    if names.is_among(name := checked_name(name), others):
        raise Refuse("member_name_taken")
    return name


def has_room(circle: Circle) -> bool:
    return len(present(circle)) < MOST_MEMBERS and len(circle["members"]) < _MOST_EVER


def add(circle: Circle, name: str, mark: int | None = None) -> Member:
    """The member gets the wanted token unless another is less used in the circle."""
    if not has_room(circle):
        raise Refuse("circle_full")
    used = [member["mark"] for member in present(circle)]
    member: Member = {
        "id": len(circle["members"]),
        "name": free_name(circle, name),
        "mark": min(range(MOST_PLAYERS), key=lambda each: (used.count(each), each != mark)),
        "player": None,
        "other_names": [],
        "left": None,
        "merged_into": None,
    }
    circle["members"].append(member)
    return member


def add_with_no_phone(circle: Circle, name: str, mark: int | None = None) -> Member:
    """Such a member cannot use the link, so their name brings them back with their results."""
    name = free_name(circle, name)
    earlier = named([member for member in removed(circle) if not member["player"]], name)
    if earlier is None or not has_room(circle):
        return add(circle, name, mark)
    earlier["name"], earlier["left"] = name, None
    return earlier


def also_known_as(member: Member, *other_names: str) -> None:
    """A rematch, or a game that is sent late, still has the old name."""
    member["other_names"] = [*member["other_names"], *other_names][-_OTHER_NAMES_KEPT:]


def remove(circle: Circle, member: Member, now: float) -> None:
    """If the keeper goes, the circle passes to the earliest member who has a phone."""
    member["left"] = member["left"] or now
    if circle["keeper"] == member["id"]:
        circle["keeper"] = next((other["id"] for other in present(circle) if other["player"]), None)
