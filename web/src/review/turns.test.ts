import { expect, test } from "vitest";
import { moveIn, turnAfter, turnBefore, turnOf } from "./turns";

const review = { moments: [0, 3, 5, 9] };

test.each([
  [0, { turn: 0, before: 0, after: 3 }],
  [1, { turn: 1, before: 0, after: 3 }],
  [3, { turn: 1, before: 0, after: 5 }],
  [4, { turn: 2, before: 3, after: 5 }],
  [9, { turn: 3, before: 5, after: 9 }],
])("move %i among the turns", (move, place) => {
  const [turn, before, after] = [turnOf, turnBefore, turnAfter].map((find) => find(review, move));
  expect({ turn, before, after }).toEqual(place);
});

test.each([
  ["#4", 4],
  ["#0", 0],
  ["#99999999999999999999", 9],
  ["#-1", null],
  ["#4x", null],
  ["", null],
])("the link %j names move %j", (hash, move) => {
  expect(moveIn(review, hash)).toBe(move);
});
