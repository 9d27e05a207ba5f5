"""Lasting players as a script uses them, on a real server."""

import secrets

from dorehami.circles.protocol import PLAYER_PREFIX


def new_token():
    return PLAYER_PREFIX + secrets.token_hex(24)


class Person:
    def __init__(self, server, name):
        self.server, self.name, self.token = server, name, new_token()
        self.post("/api/players", {"name": name, "token": self.token}).raise_for_status()

    @property
    def proof(self):
        return {"Authorization": f"Bearer {self.token}"}

    def get(self, path, **query):
        return self.server.http.get(path, headers=self.proof, params=query)

    def post(self, path, body):
        return self.server.http.post(path, headers=self.proof, json=body)

    def me(self):
        return self.get("/api/me").raise_for_status().json()

    def about_me(self, kind, **fields):
        return self.post("/api/me/commands", {"type": kind, **fields}).raise_for_status().json()

    def follow(self, table, *seats, **more):
        return self.about_me("follow", table=table.id, tokens=[table.tokens[seat] for seat in seats], **more)

    def make_circle(self, name="Fridays", **usual):
        """Gives its id, and keeps its `invitation`."""
        self.invitation = secrets.token_hex(16)
        wanted = {"name": name, "invitation": self.invitation, "usual": usual}
        return self.post("/api/circles", wanted).raise_for_status().json()["id"]

    def start_game(self, circle, *names):
        """They all sit at this person's device."""
        table = self.server.create(seats=[{"name": name} for name in names])
        self.follow(table, *range(len(names)), circle=circle)
        return table

    def circle(self, circle, **query):
        return self.get(f"/api/circles/{circle}", **query).raise_for_status().json()

    def send(self, circle, kind, **fields):
        return self.post(f"/api/circles/{circle}/commands", {"type": kind, **fields})

    def order(self, circle, kind, **fields):
        return self.send(circle, kind, **fields).raise_for_status().json()

    def points(self, circle, **query):
        return points_in(self.circle(circle, **query))


def points_in(info):
    names = {member["id"]: member["name"] for member in info["members"]}
    return {names[line["member"]]: line["points"] for line in info["season"]["lines"]}


def finish(table, *losers):
    """These seats resign in turn, so the first comes last."""
    for seat in losers:
        table.act(seat, "resign")
    return table
