import { expect, test } from "vitest";
import type { Edition } from "../transport";
import { stepOn, unitOf } from "./money-steps";

const board = (price: number, note: number) => ({ squares: [{}, { price }], amounts: { note } }) as Edition;

test("only a board with long prices counts in thousands or more", () => {
  const units = [9_999, 10_000, 999_000, 2_000_000, 10 ** 10].map((price) => unitOf(board(price, 1)));
  expect(units).toEqual([1, 1000, 1000, 10 ** 6, 10 ** 9]);
});

test("a step suits the board's prices and its smallest note", () => {
  const boards = [board(6, 1), board(400, 1), board(200, 25), board(200_000, 1), board(10 ** 10, 1)];
  expect(boards.map((each) => stepOn(each, 10))).toEqual([10, 10, 25, 10_000, 10 ** 9]);
});
