import { describe, expect, it, vi } from "vitest";
import ENGLISH from "../../../../src/dorehami/locales/en/log.ftl?raw";
import { chooseLanguage, LANGUAGES } from "../../i18n";
import type { Edition, GameEvent, LogEntry, View } from "../../transport";
import { Snapshot } from "../snapshot";
import { linesOf, sayEvent } from "./lines";
import { excerptOf, statementOf } from "./rows";

const edition = {
  game: "monopoly",
  squares: [{ kind: "street", name: "Tajrish", group: "green", price: 300 }],
  decks: { chance: [{ id: "fine", effect: "pay", amount: 15 }] },
} as unknown as Edition;
const snapshot = new Snapshot(edition, { players: [{ name: "Sara" }, { name: "Omid" }] } as View, [], 0);
const side = { squares: [0], cash: 5, tokens: 1 };
const FULL = {
  ...{
    to: 1,
    square: 0,
    amount: 52,
    count: 2,
    times: 2,
    dice: [1, 2],
    deck: "chance",
    card: "fine",
    winners: [0],
  },
  offer: { id: 1, by: 0, to: 1, give: side, get: side },
};

const plain = (text: string) => text.replace(/[\u2066-\u2069]/g, "");
const told = (...events: GameEvent[]) =>
  linesOf(snapshot, { seq: 1, seat: 0, action: "", by: "player", events }).map(({ text }) => plain(text));

it.each(Object.keys(LANGUAGES))("every line of the log is given all that it names, in %s", async (code) => {
  await chooseLanguage(code);
  const complaint = vi.spyOn(console, "error");
  const ids = [...ENGLISH.matchAll(/^(log|pay)-(\w+)(?:-(\w+))? =/gm)].filter(
    ([id]) => !/remark|received|log-(paid|owes|failed|balance-\w+) /.test(id),
  );
  expect(ids.length).toBeGreaterThan(70);
  for (const [, kind, name = "", why] of ids) {
    const event = kind === "pay" ? { code: "owes", why: name } : { code: name, why };
    for (const seat of [0, 1]) expect(sayEvent(snapshot, { ...FULL, ...event, seat })).toMatch(/^[^{}]+$/);
  }
  expect(complaint).not.toHaveBeenCalled();
});

describe("a line", () => {
  const bought = { code: "paid", why: "deed", square: 0, amount: 300, to: null };

  it("addresses its reader, with Persian verbs that agree", async () => {
    await chooseLanguage("fa");
    expect(told({ ...bought, seat: 0 }, { ...bought, seat: 1 })).toEqual([
      "شما Tajrish را به ۳۰۰ میلیون خریدید.",
      "Omid Tajrish را به ۳۰۰ میلیون خرید.",
    ]);
  });

  it("says whether a club or the fee kept a player from a match", async () => {
    await chooseLanguage("en");
    const event = { code: "no_match", why: "not_entrant", seat: 1, square: 0 };
    expect(told(event, { ...event, amount: 20 })).toEqual([
      "No match: Omid had no club for Tajrish.",
      "No match: Omid could not raise the M20 to enter Tajrish.",
    ]);
  });

  it("tells a roll and its move as one", async () => {
    await chooseLanguage("en");
    const rolled = { code: "rolled", seat: 1, dice: [6, 2], why: "move" };
    expect(told(rolled, { code: "moved", seat: 1, square: 0, why: "roll" })).toEqual([
      "Omid rolled 6 and 2 and reached Tajrish.",
    ]);
  });
});

it("a trade names every deed, however many", async () => {
  await chooseLanguage("en");
  const offer = { ...FULL.offer, give: { squares: [0, 0, 0, 0, 0], cash: 0, tokens: 0 } };
  expect(
    told({ code: "traded", seat: 1, offer })
      .join()
      .match(/Tajrish/g),
  ).toHaveLength(6);
});

it("a move that a banker took back changes nobody's cash", () => {
  const pays = (seq: number, amount: number) => {
    const events = [{ code: "paid", why: "card", seat: 0, to: 1, amount }];
    return { seq, events } as LogEntry;
  };
  const log = [
    { ...pays(0, 0), events: [], cash: [100, 70] },
    pays(1, 30),
    pays(2, 5),
    { ...pays(3, 0), events: [], undoes: 2 },
  ];
  const part = { count: 10, from: "end" } as const;
  const shown = excerptOf(snapshot, log, part).rows.map(({ changes, undone }) => [changes[0] ?? 0, undone]);
  expect(shown.join(" ")).toBe("100,false 0,false -30,false 0,true 0,false");
  expect([0, 1].map((seat) => statementOf(snapshot, log, part, seat).after)).toEqual([70, 100]);
});

it("a chain of a thousand cards takes a few lines, which add up to the same cash", async () => {
  await chooseLanguage("en");
  const events = Array<GameEvent>(1000).fill({ code: "paid", why: "card", seat: 0, to: null, amount: 3 });
  const lines = linesOf(snapshot, { seq: 1, seat: 0, action: "roll", by: "player", events });
  expect(lines).toHaveLength(17);
  expect(lines[8]?.text).toContain("984");
  expect(lines.reduce((sum, { changes }) => sum + (changes[0] ?? 0), 0)).toBe(-3000);
});
