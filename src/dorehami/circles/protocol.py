"""What a client may ask about players and circles, and what it is told. `docs/circles.md` explains it."""

from typing import Annotated, Literal, NotRequired, TypedDict

from dorehami.circles.layout import Meetings, OpenTable
from dorehami.editions.shapes import Edition, GameName, Words
from dorehami.table.protocol.commands import Settings
from dorehami.table.protocol.fields import MOST_TOKENS, Bounds, Count, Name, SeatIndex, Token
from dorehami.table.protocol.messages import TableSettings

# A table is given a player's token among its seats' tokens, and tells them apart by this.
PLAYER_PREFIX = "me-"
PlayerToken = Annotated[str, Bounds(pattern=rf"^{PLAYER_PREFIX}[A-Za-z0-9_-]{{32,125}}$")]
Id = Annotated[str, Bounds(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class NewPlayer(TypedDict):
    """The client makes up the token, so that a lost answer cannot lose the player."""

    name: Name
    mark: NotRequired[SeatIndex]
    token: PlayerToken


class EditMe(TypedDict):
    type: Literal["edit"]
    name: Name
    mark: SeatIndex


class ReplaceToken(TypedDict):
    type: Literal["replace_token"]
    token: PlayerToken


class DeleteMe(TypedDict):
    type: Literal["delete"]


class Follow(TypedDict):
    """Keeps the seats that `tokens` hold, and counts the table's game for the player and for `circle`.

    A `copy` was played on a device, and its seats are not kept. With `tonight`, a circle that has a
    lobby already gives that one.
    """

    type: Literal["follow"]
    table: Id
    tokens: Annotated[list[Token], Bounds(max_length=MOST_TOKENS)]
    circle: NotRequired[Id | None]
    ended: NotRequired[Annotated[float, Bounds(ge=0, le=10**11)] | None]
    copy: NotRequired[bool]
    tonight: NotRequired[bool]


PlayerCommand = EditMe | ReplaceToken | DeleteMe | Follow


class NewCircle(TypedDict):
    """The client makes up the `invitation`, which is the secret in the circle's link."""

    name: Name
    invitation: Token
    usual: Settings


class Peek(TypedDict):
    type: Literal["peek"]
    invitation: Token


class JoinCircle(TypedDict):
    """Joins as this `member`, who has no phone yet, or else under `name` or the player's own."""

    type: Literal["join"]
    invitation: Token
    member: NotRequired[Count | None]
    name: NotRequired[Name]


class NameCommand(TypedDict):
    type: Literal["add_member", "rename"]
    name: Name


class RenameMember(TypedDict):
    type: Literal["rename_member"]
    member: Count
    name: Name


class Merge(TypedDict):
    type: Literal["merge"]
    member: Count
    into: Count


class AboutMember(TypedDict):
    type: Literal["remove", "make_keeper"]
    member: Count


class Strike(TypedDict):
    type: Literal["strike"]
    game: Id
    struck: bool


class ReplaceLink(TypedDict):
    type: Literal["replace_link"]
    invitation: Token


class SetUsual(TypedDict):
    type: Literal["set_usual"]
    usual: Settings


class EndSeason(TypedDict):
    type: Literal["end_season"]
    season: Count


class DeleteCircle(TypedDict):
    type: Literal["delete"]


CircleCommand = (
    Peek
    | JoinCircle
    | NameCommand
    | RenameMember
    | Merge
    | AboutMember
    | Strike
    | ReplaceLink
    | SetUsual
    | EndSeason
    | DeleteCircle
)


class MemberInfo(TypedDict):
    """A member who is `gone` has been removed, and has no `name` if they deleted themselves."""

    id: int
    name: str
    mark: int
    has_phone: bool
    gone: bool


class Invitation(TypedDict):
    """What someone with the link sees before joining: the name, and the members who have no phone."""

    name: str
    members: list[MemberInfo]


class CircleAnswer(TypedDict, total=False):
    """A `follow` gives the `table` to go to, and the player's `circles` in which its game counts."""

    id: str
    table: str
    circles: list[str]
    invitation: Invitation


class MyCircle(TypedDict):
    id: str
    name: str
    open: list[OpenTable]


class PastGame(TypedDict):
    table: str
    game: GameName
    ended: float
    place: int
    players: int
    rating: int


class Me(TypedDict):
    """`history` has the latest games, the last first. `tables` are those with a seat of the player's."""

    id: str
    name: str
    mark: int
    games: int
    wins: int
    ratings: dict[str, int]
    bots: dict[str, Meetings]
    history: list[PastGame]
    circles: list[MyCircle]
    tables: list[str]
    base_url: str


class SeasonLine(TypedDict):
    """`places` counts firsts, seconds and so on. `play` is null until a game has been reviewed."""

    member: int
    place: int
    games: int
    wins: int
    points: float
    places: list[int]
    ratings: dict[str, int]
    ahead_of: dict[str, int]
    play: float | None


class SeasonRecord(TypedDict):
    """A rent's `value` is its amount, and a comeback's is the lowest that the winner's chance fell to."""

    kind: Literal["rent", "comeback"]
    member: int
    value: float
    ended: float
    game: GameName
    currency: Words | None


class SeasonInfo(TypedDict):
    """`champions` is empty until it has `ended`."""

    number: int
    began: float
    ended: float | None
    games: int
    champions: list[int]
    lines: list[SeasonLine]
    records: list[SeasonRecord]


class Placed(TypedDict):
    member: int | None
    name: str
    mark: int
    bot: str | None
    place: int


class CircleGame(TypedDict):
    """`finishers` come in order of place."""

    id: str
    number: int
    table: str
    game: GameName
    ended: float
    banker: bool
    finishers: list[Placed]
    reviewed: bool
    struck: bool


class CircleInfo(TypedDict):
    """`link` is the start of the invitation's hash, by which a device knows whether its copy still works.

    `board` is the usual edition, unless that is built in. `games` are the season's, the last first, and
    `earlier` is the `before` that gives more of them.
    """

    id: str
    name: str
    me: int
    keeper: int | None
    members: list[MemberInfo]
    link: str
    base_url: str
    usual: TableSettings
    game: GameName
    board: Edition | None
    open: list[OpenTable]
    seasons: int
    season: SeasonInfo
    games: list[CircleGame]
    earlier: int | None


class CircleWire(TypedDict):
    """Every type of players and circles that crosses the wire is reached from here."""

    new_player: NewPlayer
    player_command: PlayerCommand
    new_circle: NewCircle
    circle_command: CircleCommand
    answer: CircleAnswer
    me: Me
    circle: CircleInfo
