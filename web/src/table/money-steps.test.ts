import { expect, test } from "vitest";
import type { Edition } from "../transport";
import { stepOn } from "./money-steps";

const board = (price: number, note: number) => ({ squares: [{}, { price }], amounts: { note } }) as Edition;

test("a step suits the board's prices and its smallest note", () => {
  const boards = [board(6, 1), board(400, 1), board(200, 25), board(200_000, 1), board(10 ** 10, 1)];
  expect(boards.map((each) => stepOn(each, 10))).toEqual([10, 10, 25, 10_000, 10 ** 9]);
});
