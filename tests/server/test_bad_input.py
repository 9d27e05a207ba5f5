"""Generated bad input, on every route and on the live channel: no 500, no hang and no changed game."""

import json
from collections import defaultdict
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dorehami.circles.protocol import CircleCommand, PlayerCommand
from dorehami.engine.actions import VERBS
from dorehami.server.http.app import ROUTERS
from dorehami.server.validation import validator
from dorehami.table.protocol.commands import Command, PlayNow, Settings
from tests.server.playing import Live
from tests.support.circles import Person
from tests.support.server import Server
from tests.support.tables import OPENING
from tests.support.tournaments import Cup, proof

SCHEMA = validator(Command).json_schema()
ROUTES = sorted(
    (method, route.path) for router in ROUTERS for route in router.routes for method in route.methods
)

TEXT = st.text(st.characters(), max_size=12) | st.sampled_from(
    ["\ud800", "\0", "../..", "۱۲", "9" * 500, "%"]
)
NUMBER = st.integers(-2, 9) | st.integers() | st.floats() | st.just(10**400)
ANY = st.recursive(
    st.none() | st.booleans() | NUMBER | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)
WORD = (
    st.sampled_from([*VERBS, "give", "get", "$5", "$", "$-1", "²", "undo"])
    | st.integers(-1, 61).map(str)
    | TEXT
)
ACTION = st.lists(WORD, min_size=1, max_size=5).map(" ".join)
OPTIONS = st.dictionaries(
    st.sampled_from(["speed_die", "dealt_deeds", "starting_cash", "x"]), NUMBER | st.booleans()
)
SETTINGS = st.dictionaries(st.sampled_from(list(Settings.__annotations__)), OPTIONS | ANY, max_size=2)
# Near enough to right to get past the first check, most of the time.
PLAUSIBLE = {
    "seat": st.integers(0, 7),
    "action": ACTION,
    "name": TEXT,
    "text": TEXT,
    "code": TEXT,
    "bot": st.just("easy") | TEXT,
    "token": st.just("t" * 32),
    "salt": st.just("a" * 16),
    "who": st.integers(0, 7),
    "seq": st.integers(0, 3),
    "payer": st.none() | st.integers(0, 2),
    "payee": st.none() | st.integers(0, 2),
    "amount": st.integers(0, 3000),
    "reaction": st.just("clap"),
    "settings": SETTINGS,
    "listed": st.booleans(),
    "spectator": st.just("0") | TEXT,
}


@st.composite
def commands(draw, schema=SCHEMA, plausible=PLAUSIBLE):
    kind = draw(st.sampled_from(sorted(schema["discriminator"]["mapping"])))
    shape = schema["$defs"][schema["discriminator"]["mapping"][kind].rpartition("/")[2]]
    command = {name: draw(plausible[name]) for name in shape["properties"] if name in plausible}
    return (
        command
        | {"type": kind}
        | draw(st.dictionaries(st.sampled_from(list(shape["properties"])), ANY, max_size=1))
    )


ORDER = st.fixed_dictionaries({"key": st.uuids().map(str), "command": commands()})
MOVE = st.fixed_dictionaries(
    {"key": st.uuids().map(str) | ANY, "action": ACTION | ANY}, optional={"dice": ANY}
)
SEAT = st.dictionaries(st.sampled_from(["name", "bot", "mark"]), st.just("easy") | ANY, min_size=1)
TABLE = st.builds(
    lambda seats, more: {"edition": "classic", "seats": [{"name": "a"}, *seats]} | more,
    st.lists(SEAT, max_size=2),
    SETTINGS,
)
PLAY_NOW = st.builds(
    lambda name, more: {"edition": "classic", "name": name, "token": "t" * 32} | more,
    TEXT,
    st.dictionaries(st.sampled_from(list(PlayNow.__annotations__)), ANY | st.lists(TEXT), max_size=1),
)
BODIES = {"play-now": PLAY_NOW, "tables": TABLE, "actions": MOVE, "commands": ORDER}


def encoded(values):
    whole = values.map(lambda value: json.dumps(value).encode())
    return st.one_of(whole, whole, whole.map(lambda text: text[:-1]) | st.binary(max_size=20))


@pytest.fixture(scope="module")
def unlimited(tmp_path_factory):
    """A server whose rates are too high to refuse a bad request before it is read."""
    rates = ["wrong_codes_per_minute", "chat_per_minute", "changes_per_minute", "uploads_per_hour"]
    rates += ["players_per_hour", "circle_changes_per_minute"]
    limits = [f"--limit={rate}=1e6" for rate in [*rates, "play_now_per_minute"]]
    with Server(tmp_path_factory.mktemp("open"), "--open-tables", *limits) as server:
        yield server
    assert "Traceback" not in server.output(), server.output()


TARGETS = {
    "game": lambda server: server.seed(OPENING),
    "lobby": lambda server: server.create(lobby=True),
    "bank": Server.bank,
}


class Target:
    """A table that is replaced whenever a generated request turns out to be a good one."""

    def __init__(self, server, kind):
        self.server, self.kind = server, kind
        self.renew()

    def renew(self):
        self.table = TARGETS[self.kind](self.server)
        self.before = self.facts()

    def facts(self):
        now = self.table.get()
        return now["seq"], now["view"], now["table"]["settings"], len(now["table"]["seats"])


@pytest.mark.parametrize(("method", "route"), ROUTES)
def test_a_route_refuses_clearly_and_changes_nothing(unlimited, method, route):
    target = Target(unlimited, "game")
    body = encoded(BODIES.get(route.rpartition("/")[2], ANY)) if method == "POST" else st.just(b"")
    header = st.binary(max_size=12).map(lambda raw: bytes(byte for byte in raw if byte > 32 and byte != 127))
    headers = st.dictionaries(st.sampled_from(["Authorization", "Origin", "Host"]), header, max_size=1)

    @settings(max_examples=100 if method == "POST" else 15)
    @given(body, st.none() | st.none() | TEXT, TEXT, st.just({}) | headers)
    def check(content, wrong_id, text, odd_headers):
        text, table = quote(text, "", errors="surrogatepass"), target.table
        table_id = table.id if wrong_id is None else quote(wrong_id, "", errors="surrogatepass")
        path = (
            route.format_map(defaultdict(lambda: text, table_id=table_id))
            + f"?name={text}&jail={text}&link={text}"
        )
        response = unlimited.http.request(method, path, content=content, headers=table.proof(0) | odd_headers)
        assert response.status_code < 500
        if response.is_error:
            assert response.json()["code"] and target.facts() == target.before
        elif method == "POST":
            target.renew()

    check()


@pytest.mark.parametrize("kind", TARGETS)
def test_the_live_channel_refuses_clearly_and_changes_nothing(unlimited, kind):
    target = Target(unlimited, kind)

    @settings(max_examples=150)
    @given(encoded(ORDER.map(lambda order: {"type": "order", **order})) | encoded(ANY))
    def check(message):
        with Live(target.table, 0) as client:
            client.socket.send(message)
            answer = client.receive_answer()
            client.send({"type": "ping"})
            client.until(lambda: client.heard[-1]["type"] == "pong")
        if answer["type"] == "refused":
            assert target.facts() == target.before
        else:
            target.renew()

    check()


def nearly(**fields):
    """Gives objects with these fields, of which one may be anything."""
    spoilt = st.dictionaries(st.sampled_from(list(fields)), ANY, max_size=1)
    return st.builds(lambda good, bad: good | bad, st.fixed_dictionaries(fields), spoilt)


@pytest.mark.parametrize("route", ["", "rounds", "entrants", "rulings"])
def test_a_tournament_refuses_clearly_and_changes_nothing(unlimited, route):
    cup = Cup.create(unlimited, [{"name": name} for name in "abcd"], rounds=20)
    name, bot, small = (
        st.sampled_from("abz") | TEXT,
        st.sampled_from(["easy", None]) | TEXT,
        st.integers(1, 4),
    )
    bodies = {
        "": nearly(
            edition=st.just("classic"),
            name=TEXT,
            entrants=st.lists(nearly(name=TEXT), min_size=3, max_size=5),
            table_size=small,
            rounds=small,
            options=OPTIONS,
        ),
        "rounds": nearly(after=small),
        "entrants": nearly(code=st.just(cup.code), name=name, token=st.uuids().map(str)),
        "rulings": nearly(type=st.sampled_from(["pause", "resume"]))
        | nearly(type=st.sampled_from(["remove", "seat", "turn_away"]), name=name)
        | nearly(type=st.sampled_from(["add_bot", "replace"]), name=name, bot=bot)
        | nearly(
            type=st.just("result"), table=st.just(cup.tables()[0][0].id), places=st.lists(small, max_size=5)
        ),
    }

    @settings(max_examples=40)
    @given(encoded(bodies[route]))
    def check(content):
        before = cup.get(cup.token)
        path = f"{cup.path}/{route}" if route else "/api/tournaments"
        response = unlimited.http.post(path, content=content, headers=proof(cup.token))
        assert response.status_code < 500
        if response.is_error:
            after = cup.get(cup.token)
            assert response.json()["code"] and len(after["rounds"]) == len(before["rounds"])
            assert (after["entrants"], after["waiting"]) == (before["entrants"], before["waiting"])

    check()


@pytest.mark.parametrize(("shape", "path"), [(PlayerCommand, "/api/me"), (CircleCommand, "/api/circles/{}")])
def test_a_keepers_bad_commands_are_refused_clearly_and_change_nothing(unlimited, shape, path):
    table = unlimited.create()
    plausible = PLAUSIBLE | {
        **dict.fromkeys(["member", "into", "season", "mark"], st.integers(0, 3)),
        "invitation": st.just("i" * 32),
        "usual": SETTINGS,
        "game": TEXT,
        "struck": st.booleans(),
        "table": st.just(table.id) | TEXT,
        "tokens": st.just(table.tokens),
        "ended": NUMBER,
    }

    def renewed():
        keeper = Person(unlimited, "Sara")
        circle = keeper.make_circle()
        keeper.order(circle, "add_member", name="Omid")
        return keeper, circle, (keeper.me(), keeper.circle(circle))

    target = renewed()

    @settings(max_examples=60)
    @given(encoded(commands(validator(shape).json_schema(), plausible)))
    def check(content):
        nonlocal target
        keeper, circle, before = target
        response = unlimited.http.post(
            f"{path.format(circle)}/commands", content=content, headers=keeper.proof
        )
        assert response.status_code < 500
        if response.is_error:
            assert response.json()["code"] and (keeper.me(), keeper.circle(circle)) == before
        else:
            target = renewed()

    check()
