"""What released versions stored and said. The samples are never written again: people have such data."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dorehami import editions
from dorehami.game.verify import verify
from tests.server.conversation import ARGUMENTS, Conversation
from tests.server.playing import play_on
from tests.support.server import Server, Table, wait_for

SAMPLES = Path(__file__).parent / "samples"
# A recording has this in place of a time, a new id or secret, and the message that lists every command.
VARIES = "<varies>"


def server_on(sample, folder):
    with closing(sqlite3.connect(folder / "games.db")) as db:
        db.executescript((SAMPLES / f"{sample}.sql").read_text("utf-8"))
    return Server(folder, *ARGUMENTS)


def differences(recorded, now, place=""):
    """The places where a recorded value has gone or changed. A key may be added anywhere."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        for key, value in recorded.items():
            # A hint, and a game's length under an option, come from the bots, which may improve. Their keys
            # are what programs rely on.
            is_length = ".options[" in place and place.endswith(".turns")
            value = VARIES if is_length or place.endswith(".hint") else value
            yield from differences(value, now.get(key, KeyError), f"{place}.{key}")
    elif isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        for index, value in enumerate(recorded):
            yield from differences(value, now[index], f"{place}[{index}]")
    elif now is KeyError or recorded not in (now, VARIES):
        yield f"{place}: was {str(recorded)[:300]}, is {str(now)[:300]}"


@pytest.mark.parametrize("sample", ["0001", "0002"])
def test_every_stored_table_opens_and_plays_on(tmp_path, sample):
    with server_on(sample, tmp_path) as server:
        for kept in json.loads((SAMPLES / f"{sample}.json").read_text("utf-8")):
            table = Table(server, kept["id"], kept["tokens"])
            now = table.get(0)
            assert (now["seq"], now["table"]["last_hash"], now["seat"]) == (kept["seq"], kept["last_hash"], 0)
            if now["table"]["phase"] == "lobby":
                table.order(0, "configure", settings={"pace": "instant"}), table.order(0, "start")
            if now["table"]["paused"]:
                table.order(0, "resume")
            if now["table"]["settings"]["banker"]:
                table.order(0, "undo", seq=now["seq"])
                continue
            if not now["winners"]:
                table.order(0, "time")
            winners = play_on(table)["winners"]
            assert verify(server.http.get(f"{table.path}/record").json()).game.winners == winners


def test_a_recorded_conversation_gets_the_same_answers(tmp_path):
    lines = (SAMPLES / "0002-conversation.jsonl").read_text("utf-8").splitlines()
    with server_on("0002", tmp_path) as server, Conversation(server) as conversation:
        for recorded in map(json.loads, lines):
            step = recorded.pop("step")
            said = conversation.say(step)
            if step.get("path", "").endswith("?as=toml"):
                # The file's layout and comments are free to change. The board that it holds is not.
                was, now = (
                    editions.from_bytes(each["answer"].pop("body").encode(), "a.toml")
                    for each in (recorded, said)
                )
                assert now == was
            assert list(differences(recorded, said)) == [], step
            assert said["heard"].keys() == recorded["heard"].keys(), step


def test_a_stored_review_that_booked_the_whistle_to_decisions_is_made_again(tmp_path):
    def review():
        return server.http.get("/api/tables/uezptpymnz/review").raise_for_status().json()["review"]

    with server_on("0002", tmp_path) as server:
        old, new = (
            review()["results"][0],
            wait_for(lambda: (found := review()) and "method" in found and found),
        )
    assert old["decisions"] > 0.3 > abs(new["results"][0]["decisions"]) and new["verdicts"] == ["luck"]
