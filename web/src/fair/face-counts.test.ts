import { expect, test } from "vitest";
import { countFaces } from "./face-counts";

const dice = (...counts: number[]) => counts.flatMap((count, index) => Array(count).fill(index + 1));

test("faces are counted against a sixth each", () => {
  const faces = countFaces(dice(30, 30, 30, 30, 30, 30));
  expect(faces).toMatchObject({ dice: 180, expected: 30, mean: 3.5, counts: [30, 30, 30, 30, 30, 30] });
  expect(faces.margin).toBeCloseTo(9.8);
});

test.each([
  [[0, 0, 0, 0, 0, 0], "few"],
  [[0, 0, 0, 0, 0, 29], "few"],
  [[45, 15, 30, 30, 30, 30], "usual"],
  [[46, 14, 30, 30, 30, 30], "rare"],
])("the counts %j are %s", (counts, verdict) => {
  expect(countFaces(dice(...counts)).verdict).toBe(verdict);
});
