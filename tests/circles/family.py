"""A circle in memory, whose games are played at the tables of `tests.table.host`."""

from random import Random

from dorehami import editions
from dorehami.browser.circles import RowsInMemory
from dorehami.circles import circle_commands, following, players, views
from dorehami.circles.documents import Documents
from dorehami.circles.outcomes import Outcome
from dorehami.table import codes
from tests.support.circles import finish, points_in
from tests.table.host import Host

INVITATION = "i" * 32


def outcome_of(table):
    stored, log = table.replayed()
    outcome = Outcome.of(table.id, stored)
    return outcome.with_log(log) if outcome.places else outcome


class Family:
    """Sara keeps the circle. A player's token is their name."""

    def __init__(self):
        self.host, self.rows, self.random = Host(), {}, Random(0)
        self.add_player("Sara")
        wanted = {"name": "Fridays", "invitation": INVITATION, "usual": {}}
        self.id = self.call("Sara", circle_commands.create, wanted, editions.load("classic"))["id"]

    def run(self, request):
        self.host.seconds += 1
        documents = Documents(RowsInMemory(list(self.rows.values())), self.host.now.unix, self.random)
        answer = request(documents)
        for row in documents.writes():
            self.rows[row.folder, row.name] = row._replace(version=row.version + 1)
        self.rows = {key: row for key, row in self.rows.items() if row.body is not None}
        return answer

    def call(self, name, function, *arguments):
        return self.run(
            lambda kept: function(kept, players.signed_in(kept, [codes.hashed(name)]), *arguments)
        )

    def add_player(self, name):
        self.run(lambda kept: players.create(kept, {"name": name, "token": name}))

    def join(self, name, member=None):
        self.add_player(name)
        self.order("join", by=name, invitation=INVITATION, member=member)

    def order(self, kind, by="Sara", **fields):
        return self.call(by, circle_commands.obey, self.id, {"type": kind, **fields}, None)

    def follow(self, table, *seats, by="Sara", **more):
        command = {"table": table.id, "tokens": [table.tokens[seat] for seat in seats], "circle": self.id}
        return self.call(by, following.follow, command | more, outcome_of(table))

    def hear(self, outcome):
        self.run(lambda kept: following.hear(kept, outcome))

    def play(self, *names, **settings):
        """They finish in this order, all on Sara's phone."""
        table = self.host.create(seats=[{"name": name} for name in names], **settings)
        self.follow(finish(table, *range(len(names) - 1, 0, -1)), *range(len(names)))
        return table

    def info(self, season=None, before=None, by="Sara"):
        return self.call(by, views.circle_info, self.id, season, before, "")

    def me(self, name="Sara"):
        return self.call(name, views.me, "")

    def member(self, name):
        return next(member["id"] for member in self.info()["members"] if member["name"] == name)

    def points(self, season=None):
        return points_in(self.info(season))

    def lines(self):
        return self.info()["season"]["lines"]
