import { describe, expect, it, vi } from "vitest";
import ENGLISH from "../../../../src/dorehami/locales/en/log.ftl?raw";
import { chooseLanguage, LANGUAGES } from "../../i18n";
import type { Edition, GameEvent, View } from "../../transport";
import { Snapshot } from "../snapshot";
import { linesOf, sayEvent } from "./lines";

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
      "شما Tajrish را ۳۰۰ خریدید.",
      "Omid Tajrish را ۳۰۰ خرید.",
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

it("a chain of a thousand cards takes a few lines, which add up to the same cash", async () => {
  await chooseLanguage("en");
  const events = Array<GameEvent>(1000).fill({ code: "paid", why: "card", seat: 0, to: null, amount: 3 });
  const lines = linesOf(snapshot, { seq: 1, seat: 0, action: "roll", by: "player", events });
  expect(lines).toHaveLength(17);
  expect(lines[8]?.text).toContain("984");
  expect(lines.reduce((sum, { changes }) => sum + (changes[0] ?? 0), 0)).toBe(-3000);
});
