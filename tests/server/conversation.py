"""Sends the steps of a recorded conversation to a server, and collects all that it says back."""

import json
from contextlib import ExitStack

from websockets.sync.client import connect

# No seat counts as gone while the conversation lasts, and links do not depend on the port.
ARGUMENTS = ["--limit=patience_seconds=100000", "--public-url=https://games.example.org"]
HEADERS = ("content-type", "content-disposition", "www-authenticate", "cache-control")


class Conversation(ExitStack):
    def __init__(self, server):
        super().__init__()
        self.server, self.sockets = server, {}

    def say(self, step):
        """Gives the HTTP answer, if the step is a request, and the messages that each live channel got."""
        heard, said = {name: [] for name in self.sockets}, {}
        if "path" in step:
            said["answer"] = self._request(step)
        else:
            heard[step["channel"]] = self._send(step)
        for name, socket in self.sockets.items():
            socket.send('{"type": "ping"}')
            while (message := json.loads(socket.recv(60)))["type"] != "pong":
                heard[name].append(message)
        return said | {"heard": {name: messages for name, messages in heard.items() if messages}}

    def _request(self, step):
        proof = {"Authorization": "Bearer " + ",".join(step["tokens"])} if "tokens" in step else {}
        method = "POST" if "body" in step else "GET"
        content = json.dumps(step["body"]) if isinstance(step.get("body"), dict) else step.get("body")
        response = self.server.http.request(method, step["path"], content=content, headers=proof)
        headers = {name: response.headers[name] for name in HEADERS if name in response.headers}
        body = response.json() if headers["content-type"] == "application/json" else response.text
        return {"status": response.status_code, "headers": headers, "body": body}

    def _send(self, step):
        name, message = step["channel"], step["message"]
        if message["type"] == "hello":
            url = f"ws{self.server.url.removeprefix('http')}/api/tables/{step['table']}/live"
            self.sockets[name] = self.enter_context(connect(url, proxy=None, max_queue=None))
        self.sockets[name].send(json.dumps(message))
        heard = [json.loads(self.sockets[name].recv(60))]
        while message["type"] == "order" and "key" not in heard[-1] and "done" not in heard[-1]:
            heard.append(json.loads(self.sockets[name].recv(60)))
        return heard
