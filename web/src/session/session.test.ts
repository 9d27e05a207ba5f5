import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type LogEntry, OFFLINE, type Review } from "../transport";
import { createTable, myGames, refreshMyGames, Session, waitForReview } from ".";
import { type MemoryTable, MemoryTransport } from "./memory-transport";
import { changeSaved, forgetTable, savedTable, savedTables } from "./saved-tables";

let transport: MemoryTransport;

beforeEach(() => {
  vi.useFakeTimers();
  transport = new MemoryTransport();
});
afterEach(() => {
  for (const { id } of savedTables()) forgetTable(id);
});

const settle = () => vi.advanceTimersByTimeAsync(0);
const typesSent = (table: MemoryTable) => table.received.map(({ type }) => type);

/** Makes a table of three people, of whom those in `mine` are on this device. */
function tableWith(mine: number[], phase: "lobby" | "playing" | "over" = "playing") {
  const table = transport.add();
  for (const name of ["Sara", "Omid", "Nika"]) table.seat(name, `token-${name}`);
  table.info.phase = phase;
  changeSaved(table.id, ({ tokens }) => tokens.push(...mine.map((seat) => table.tokens[seat] ?? "")));
  return table;
}

async function open(table: MemoryTable, watching = false) {
  const session = new Session(transport, table.id, watching);
  await settle();
  return session;
}

describe("a seat's token", () => {
  test("is kept after joining, and opens the seat again", async () => {
    const table = tableWith([], "lobby");
    await (await open(table)).join("Dara");
    expect((await open(table)).seats.value).toEqual([3]);
  });

  test.each([
    ["name_taken", 0],
    ["offline", 1],
  ])("after the answer %s is kept %i times", async (refusal, kept) => {
    const table = tableWith([], "lobby");
    table.refusal = refusal;
    await (await open(table)).join("Sara");
    expect(savedTable(table.id).tokens).toHaveLength(kept);
  });

  test("is not used by a TV, which leaves the saved table as it was", async () => {
    const table = tableWith([0]);
    await open(table);
    expect((await open(table, true)).seats.value).toEqual([]);
    expect(myGames()).toMatchObject([{ id: table.id, seats: [0] }]);
  });
});

describe("the evidence for fair dice", () => {
  test("has the salt that each seat of the device sent once", async () => {
    const table = tableWith([0, 2], "lobby");
    const { salt, commitment } = (await open(table)).diceEvidence();
    expect(commitment).toBe("sealed");
    expect(table.received.map((command) => command.type === "salt" && command.salt)).toEqual([salt, salt]);
    expect(table.info.seats.map(({ salted }) => salted)).toEqual([true, false, true]);
  });

  test("keeps the first commitment and hash, whatever the table says later", async () => {
    const table = tableWith([0]);
    Object.assign(table.info, { first_hash: "a", last_hash: "a" });
    const session = await open(table);
    Object.assign(table.info, { commitment: "other", first_hash: "b", last_hash: "c" });
    table.tell();
    expect(session.diceEvidence()).toEqual({ commitment: "sealed", firstHash: "a", lastHash: "c" });
  });

  test("is empty for a game that was first seen after its end", async () => {
    expect((await open(tableWith([0], "over"))).diceEvidence()).toEqual({});
  });
});

test("a shared phone follows the decision, and keeps a choice made by hand until the decision changes", async () => {
  const table = tableWith([0, 1]);
  const session = await open(table);
  const shownFor = (decision: number, waiting: number[]) => {
    table.view = { decision, waiting };
    table.tell();
    return session.seat.value;
  };
  expect(shownFor(1, [1])).toBe(1);
  session.seat.value = 0;
  expect([shownFor(1, [1]), shownFor(2, [2]), shownFor(3, [1, 2]), shownFor(3, [0, 2])]).toEqual([
    0, 0, 1, 0,
  ]);
});

test("a device that gains the seat that is waited for turns to it", async () => {
  const table = tableWith([0]);
  table.view.waiting = [1];
  const session = await open(table);
  table.tokens[1] = table.tokens[0] ?? null;
  table.tell();
  expect(session.seat.value).toBe(1);
});

describe("in banker mode", () => {
  const bid = (seq: number, seat: number) => ({ seq, seat, action: "bid 10", events: [] });

  test("a shared phone turns back to the player whose bid was undone, after a reload too", async () => {
    const table = tableWith([0, 1, 2]);
    Object.assign(table, { view: { decision: 1, waiting: [0, 2] } }).info.to_undo = bid(5, 1);
    const session = await open(table);
    expect(session.seat.value).toBe(2);
    table.view.waiting = [1, 2];
    Object.assign(table.info, { to_undo: bid(4, 0), to_redo: bid(5, 1) });
    table.tell();
    expect([session.seat.value, (await open(table)).seat.value]).toEqual([1, 1]);
    session.seat.value = 2;
    table.tell();
    expect(session.seat.value).toBe(2);
  });

  test.each([
    ["host", 1],
    ["player", 0],
  ])(
    "when a bid that the %s made for seat 1 is undone, the host's screen is for seat %i",
    async (by, seat) => {
      const table = tableWith([0]);
      const session = await open(table);
      const others = [1, 2].map((seat) => ({ seat, legal: [], choices: {} }));
      table.view = { decision: 1, waiting: [0, 2] };
      table.tell({ others, log: [{ ...bid(5, 1), by } as LogEntry] });
      table.view.waiting = [0, 1, 2];
      table.info.to_redo = bid(5, 1);
      table.tell({ others });
      expect(session.seat.value).toBe(seat);
    },
  );

  test("the host plays for another seat only by choice, and only while it is waited for", async () => {
    const table = tableWith([0]);
    const session = await open(table);
    const others = [1, 2].map((seat) => ({ seat, legal: ["roll"], choices: {} }));
    const playingFor = (decision: number, waiting: number[]) => {
      table.view = { decision, waiting };
      table.tell({ others });
      return session.playingFor.value;
    };
    expect(playingFor(1, [1])).toBe(null);
    session.seat.value = 1;
    expect(session.view.value).toMatchObject({ seat: 1, legal: ["roll"], decision: 1 });
    expect(session.ownSeat).toBe(0);
    expect([playingFor(2, [1]), playingFor(3, [2]), playingFor(4, [1])]).toEqual([1, null, null]);
  });
});

test("removing someone who has gone already counts as done", async () => {
  const table = tableWith([0], "lobby");
  const session = await open(table);
  table.refusal = "no_such_seat";
  expect((await session.remove(7)).ok).toBe(true);
  expect(table.received.at(-1)).toEqual({ type: "remove", who: 7 });
});

describe("a rematch that others opened", () => {
  async function rematches() {
    const [first, second, third] = [tableWith([1], "over"), tableWith([], "over"), tableWith([], "playing")];
    await open(first);
    first.info.rematch = second.id;
    Object.assign(second.info, { rematch: third.id, rematch_of: [first.id] });
    third.info.rematch_of = [second.id, first.id];
    return [first, second, third] as const;
  }
  const listed = async () => (await refreshMyGames(transport)).map(({ id }) => id).sort();

  test("gives a player who opens its link their seat, and a TV none", async () => {
    const [, , third] = await rematches();
    expect((await open(third, true)).seats.value).toEqual([]);
    expect((await open(third)).seats.value).toEqual([1]);
  });

  test("lets a player whose seat is gone watch", async () => {
    const [, , third] = await rematches();
    third.tokens[1] = "someone else's";
    const session = await open(third);
    expect([session.table.value?.id, session.seats.value]).toEqual([third.id, []]);
  });

  test("is on the first page if the player has a seat at it, until they remove it", async () => {
    const [first, second, third] = await rematches();
    expect(await listed()).toEqual([first.id, second.id, third.id].sort());
    expect(savedTable(third.id).tokens).toEqual([third.tokens[1]]);
    forgetTable(third.id);
    expect(await listed()).toEqual([first.id, second.id].sort());
  });

  test("is not on the first page of a player whose seat is gone", async () => {
    const [first, second] = await rematches();
    second.tokens[1] = "someone else's";
    expect(await listed()).toEqual([first.id]);
  });
});

test("an action names the decision that it answers", async () => {
  const table = tableWith([0]);
  table.view.decision = 7;
  await (await open(table)).act(0, "roll");
  expect(table.received).toEqual([{ type: "act", seat: 0, action: "roll", decision: 7 }]);
});

describe("the log", () => {
  const entries = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, nth) => ({ seq: from + nth }) as LogEntry);

  test("tells listeners of each entry once, and says which of them a reconnection brought", async () => {
    const table = tableWith([0]);
    const session = await open(table);
    const heard = vi.fn();
    session.onEntries(heard);
    table.tell({ log: entries(0, 1) });
    table.tell({ log: entries(0, 3), first: true });
    table.tell({ log: entries(0, 3), first: true });
    expect(heard.mock.calls).toEqual([
      [entries(0, 1), false],
      [entries(2, 3), true],
    ]);
    expect(session.log.value).toEqual(entries(0, 3));
  });

  test("keeps the start of a long game, and fetches it only after a gap", async () => {
    const table = tableWith([0]);
    const session = await open(table);
    table.tell({ log: entries(0, 400) });
    table.tell({ log: entries(401, 520), first: true });
    expect([(await session.loadWholeLog()).ok, session.knownLog.value]).toEqual([true, entries(0, 520)]);
    table.tell({ log: entries(522, 641), first: true });
    expect([(await session.loadWholeLog()).ok, session.knownLog.value]).toEqual([false, entries(522, 641)]);
    table.log = entries(0, 641);
    const loading = session.loadWholeLog();
    table.tell({ log: entries(642, 643) });
    await loading;
    expect([session.knownLog.value, session.log.value]).toEqual([entries(0, 643), entries(524, 643)]);
  });
});

describe("chat", () => {
  const line = (id: number, mark: number) => ({ id, mark, name: "", at: 0, text: "salam" });

  test("from others is unread until the chat is opened, however it came and after a reload too", async () => {
    const table = tableWith([0]);
    const session = await open(table);
    const heard = vi.fn();
    session.onChat(heard);
    table.tell({ chat: [line(1, 1)] });
    session.markChatRead();
    const chat = [line(1, 1), line(2, 2), line(3, 0), line(4, 1)];
    const reloaded = await open(table);
    table.tell({ chat, first: true });
    expect([session.unreadChat.value, reloaded.unreadChat.value]).toEqual([2, 2]);
    expect(heard).toHaveBeenLastCalledWith(chat.slice(1), true);
    reloaded.markChatRead();
    session.followOtherTabs();
    expect(session.unreadChat.value).toBe(0);
  });
});

test("a tab takes up a seat that another tab of the browser has taken, and a TV does not", async () => {
  const table = tableWith([], "lobby");
  const [first, second, tv] = [await open(table), await open(table), await open(table, true)];
  await first.join("Dara");
  for (const tab of [second, tv]) tab.followOtherTabs();
  await settle();
  expect([first, second, tv].map(({ seats }) => seats.value)).toEqual([[3], [3], []]);
});

test("what another tab saves never makes a tab take a device's table back", () => {
  const [table, id] = [tableWith([]), "here-table"];
  transport.tables.set(id, table);
  changeSaved(id, ({ tokens }) => tokens.push("token-Sara"));
  const reconnect = vi.fn();
  const connection = { ...transport.connect(id, { tokens: () => [], onState() {} }), reconnect };
  vi.spyOn(transport, "connect").mockReturnValue(connection);
  new Session(transport, id).followOtherTabs();
  expect(reconnect).not.toHaveBeenCalled();
});

test.each([
  [false, ["salt", "start"]],
  [true, []],
])("a new table with lobby %s is sent %j", async (lobby, sent) => {
  const made = await createTable(transport, {
    edition: "classic",
    lobby,
    seats: [{ bot: "easy" }, { name: "Sara" }],
  });
  const [table] = [...transport.tables.values()] as [MemoryTable];
  expect(made).toEqual({ ok: true, value: table.id });
  expect(typesSent(table)).toEqual(sent);
  expect(savedTable(table.id).tokens).toEqual([table.tokens[1]]);
});

test.each([
  [[0, 1, 2], "playing"],
  [[1], "lobby"],
])("a rematch gives the device its seats %j, and is then %s", async (mine, phase) => {
  const [first, second] = [tableWith(mine, "over"), tableWith([], "lobby")];
  first.info.rematch = second.id;
  await (await open(first)).rematch();
  expect(second.info.phase).toBe(phase);
  expect((await open(second)).seats.value).toEqual(mine);
});

test("the first page learns who won, and forgets an expired lobby but no game", async () => {
  const [won, expired, missing] = [tableWith([0]), tableWith([0], "lobby"), tableWith([0])];
  for (const table of [missing, expired, won]) {
    await open(table);
    vi.advanceTimersByTime(1);
  }
  won.info.phase = "over";
  won.view.winners = [2];
  transport.tables.delete(expired.id);
  transport.tables.delete(missing.id);
  expect(await refreshMyGames(transport)).toMatchObject([
    { id: won.id, phase: "over", winners: [2] },
    { id: missing.id, phase: "playing" },
  ]);
});

test("a review is waited for through a full queue and a lost connection, but not a lasting refusal", async () => {
  const [outdated, review] = [{ winners: [0] } as Review, { winners: [0], method: 2 } as Review];
  const refused = (code: string) => ({ ok: false, code, message: "" }) as const;
  const progress = (review: Review | null) =>
    ({ ok: true, value: { review, progress: 0.5, ahead: 0 } }) as const;
  const wait = async () => {
    const waiting = waitForReview(transport, "", () => {}, new AbortController().signal);
    await vi.runAllTimersAsync();
    return waiting;
  };
  transport.reviews = [
    refused("too_fast"),
    OFFLINE,
    progress(outdated),
    progress(null),
    progress(review),
    refused("not_over"),
  ];
  expect(await wait()).toEqual({ ok: true, value: review });
  expect(await wait()).toEqual(refused("not_over"));
});
