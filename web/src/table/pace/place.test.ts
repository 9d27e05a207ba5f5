import { expect, test } from "vitest";
import type { LogEntry, View } from "../../transport";
import { placeOf } from "./place";

const out = (seq: number, seat: number) => ({ seq, events: [{ code: "went_out", seat }] }) as LogEntry;

test("a place stays the same as others go out, and ignores what a banker took back", () => {
  const view = { players: [true, true, false, false, true].map((gone) => ({ out: gone })) } as View;
  const undo = { seq: 4, undoes: 3, events: [] } as unknown as LogEntry;
  const log = [out(1, 4), out(2, 0), out(3, 2), undo, out(5, 1)];
  expect([4, 0, 1].map((seat) => placeOf(seat, view, log))).toEqual([5, 4, 3]);
  expect([4, 0].map((seat) => placeOf(seat, view, log.slice(1)))).toEqual([null, 4]);
});
