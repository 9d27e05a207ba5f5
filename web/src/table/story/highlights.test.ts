import { expect, it } from "vitest";
import type { GameEvent, LogEntry } from "../../transport";
import { highlightsOf, worthByTurnOf } from "./highlights";

const turn = { code: "turn_began" };
const paid = (why: string, amount: number) => ({ code: "paid", why, amount });
const entry = (seq: number, events: GameEvent[], more = {}): LogEntry => ({
  seq,
  seat: 0,
  action: "",
  by: "player",
  events,
  ...more,
});

const LOG = [
  entry(0, [turn, paid("deed", 60), paid("deed", 400)]),
  entry(1, [turn, paid("rent", 4), paid("rent_houses", 90)], { worth: [1500, 1400] }),
  entry(2, [turn, paid("rent_hotel", 2000)], { worth: [0, 9000] }),
  entry(3, [], { undoes: 2 }),
  entry(4, [turn, paid("house", 50), { code: "went_out" }]),
];

it("the story picks firsts and records in their order, and nothing that was taken back", () => {
  expect(highlightsOf(LOG).map(({ kind, turn, event }) => [kind, turn, event.amount])).toEqual([
    ["first-deed", 1, 60],
    ["rent", 2, 90],
    ["first-house", 3, 50],
    ["out", 3, undefined],
  ]);
  expect(worthByTurnOf(LOG)).toEqual([[1500, 1400]]);
});
