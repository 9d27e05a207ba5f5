import { expect, test } from "vitest";
import type { LogEntry } from "../../transport";
import { withoutRepeatedTime } from "./entries";

/** A number stands for an undo of the entry with that `seq`. */
const logOf = (moves: (string | number)[]) =>
  moves.map(
    (move, seq) =>
      (typeof move === "number" ? { seq, action: "undo", undoes: move } : { seq, action: move }) as LogEntry,
  );

test.each([
  [
    ["roll", "time", 1, 0, "time"],
    [0, 3, 4],
  ],
  [
    ["roll", "buy", "time", 2, 1, "time", 5, 0, "time"],
    [0, 1, 4, 7, 8],
  ],
  [
    ["roll", "time", 1, "buy"],
    [0, 1, 2, 3],
  ],
  [
    ["roll", "buy", 1, 0, "time"],
    [0, 1, 2, 3, 4],
  ],
])("the log %j shows the entries %j", (moves, shown) => {
  expect(withoutRepeatedTime(logOf(moves)).map(({ seq }) => seq)).toEqual(shown);
});
