"""Tables that run in a page's worker, behind the same methods as `Server` and its `Table`.

A test reads and writes the page's IndexedDB, as it does a server's database: the page has no back door.
"""

import json

from playwright.sync_api import Error

from dorehami.browser.device import ID_PREFIX
from dorehami.table import codes
from tests.table.host import Host

WITH_STORES = """async ([id, first, rows]) => {
    const done = (request) => new Promise((ok, fail) => {
        request.onsuccess = request.oncomplete = () => ok(request.result);
        request.onerror = request.onabort = () => fail(request.error);
    });
    // The first page makes the database.
    while (!(await indexedDB.databases()).some(({ name }) => name === "dorehami"))
        await new Promise((wake) => setTimeout(wake, 20));
    const database = await done(indexedDB.open("dorehami"));
    const transaction = database.transaction(["owners", "changes"], "readwrite");
    const changes = transaction.objectStore("changes");
    if (rows.length) transaction.objectStore("owners").put("a test", id);
    rows.forEach((row, nth) => changes.add(row, [id, first + nth]));
    const all = changes.getAll(IDBKeyRange.bound([id], [id, Infinity]));
    await done(transaction).finally(() => database.close());
    // A page that comes back into view reads what was stored meanwhile.
    if (rows.length) document.dispatchEvent(new Event("visibilitychange"));
    return all.result;
}"""


def stored_changes(page, table_id):
    return page.evaluate(WITH_STORES, [table_id, 0, []])


def replayed(page, table_id):
    """Gives the page's table as this process's own engine plays it back, and its whole log."""
    kept = Host().create()
    kept.changes = stored_changes(page, table_id)
    return kept.replayed()


class DeviceTable:
    """Seats that the page does not hold are stored with no token, so that only the test plays them."""

    def __init__(self, site, kept):
        self.site, self.kept, self.page, self.held = site, kept, None, ()
        self.id, self.tokens = ID_PREFIX + kept.id, kept.tokens

    @property
    def link(self):
        return f"{self.site.url}#/t/{self.id}"

    def saved(self, *seats):
        self.held = seats
        return f"dorehami.table.{self.id}", {"format": 1, "id": self.id, "tokens": [], "witness": {}}

    def open_in(self, page):
        page.goto(self.site.url)
        self.page = page
        self._write(0)
        page.goto(self.link)

    def get(self, seat=None):
        self._read()
        return self.kept.get(*[] if seat is None else [seat])

    def log(self):
        self._read()
        return self.kept.log()

    def act(self, seat, action, **more):
        return self.order(seat, "act", seat=seat, action=action, **more)["seq"]

    def order(self, sender, kind, **fields):
        while True:
            self._read()
            first = len(self.kept.changes)
            answer = self.kept.order(sender, kind, **fields)
            try:
                self._write(first)
            except Error:  # The worker stored a move first.
                continue
            return answer

    def _with_tokens(self, rows, seats):
        for change in map(json.loads, rows):
            for index, seat in enumerate(change.get("room", {}).get("seats", ())):
                token = self.tokens[index] if index in seats else None
                seat["token_hash"] = token and codes.hashed(token)
            yield json.dumps(change)

    def _read(self):
        if self.page:
            rows = stored_changes(self.page, self.id)
            self.kept.changes = list(self._with_tokens(rows, range(len(self.tokens))))
            self.kept.restart()

    def _write(self, first):
        if self.page:
            rows = list(self._with_tokens(self.kept.changes[first:], self.held))
            self.page.evaluate(WITH_STORES, [self.id, first, rows])


class Device:
    def __init__(self, site):
        self.site, self.url, self.host = site, site.url, Host()

    def create(self, *arguments, **settings):
        return DeviceTable(self.site, self.host.create(*arguments, **settings))

    def seed(self, *arguments, **settings):
        return DeviceTable(self.site, self.host.seed(*arguments, **settings))
