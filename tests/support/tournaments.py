"""A tournament on a real server, as a script runs it."""

import secrets
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from tests.support.server import Server, Table, wait_for
from tests.support.tables import plainest


def repeats(rounds):
    """How often a pair meets again. `rounds` has lists of tables, each a list of entrants."""
    met = Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def proof(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


@dataclass
class Cup:
    """`token` is the organiser's, and `tokens` are by entrant."""

    server: Server
    id: str
    code: str
    token: str
    tokens: list

    @classmethod
    def create(cls, server, entrants=4, **settings):
        """`entrants` is a number of people, or a list as the route takes it."""
        if isinstance(entrants, int):
            entrants = [{"name": f"Player {number}"} for number in range(entrants)]
        usual = {"edition": "classic", "entrants": entrants, "table_size": 4, "rounds": 2, "final": True}
        response = server.http.post("/api/tournaments", json=usual | settings)
        assert response.status_code == 201, response.text
        return cls(server, **response.json())

    @property
    def path(self):
        return f"/api/tournaments/{self.id}"

    def get(self, token=None):
        return self.server.http.get(self.path, headers=proof(token)).raise_for_status().json()

    def post(self, route, body=None, token=...):
        headers = proof(self.token if token is ... else token)
        return self.server.http.post(f"{self.path}/{route}", json=body, headers=headers)

    def next_round(self):
        response = self.post("rounds")
        assert response.status_code == 201, response.text

    def rule(self, kind, **fields):
        response = self.post("rulings", {"type": kind, **fields})
        assert response.status_code == 200, response.text
        return response.json()

    def join(self, name):
        token = secrets.token_hex(24)
        response = self.post("entrants", {"code": self.code, "name": name, "token": token}, token=None)
        assert response.status_code == 201, response.text
        self.tokens.append(token)
        return token

    def tables(self):
        """Gives the latest round's, each with its entrants by seat."""
        return [
            (
                Table(self.server, table["id"], [self.tokens[each] for each in table["entrants"]]),
                table["entrants"],
            )
            for table in self.get()["rounds"][-1]
        ]

    def points(self):
        return {row["entrant"]: row["points"] for row in self.get()["standings"]}


def resign(table, seat):
    """A bot at the table may have begun an auction, in which nobody can resign."""

    def resigned():
        answer = table.post(seat, "actions", {"action": "resign"})
        if answer.is_error:
            assert answer.json()["code"] == "not_now", answer.text
            for other in table.get()["waiting"]:
                if table.tokens[other] and (legal := table.get(other)["legal"]):
                    table.post(other, "actions", {"action": plainest(legal)})
        return answer.is_success

    wait_for(resigned)


def resign_down_to_one(table, entrants):
    """The highest entrant goes out first, so the places follow the entrants' order."""
    for entrant in sorted(entrants, reverse=True)[:-1]:
        resign(table, entrants.index(entrant))
