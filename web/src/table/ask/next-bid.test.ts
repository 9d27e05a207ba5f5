import { expect, test } from "vitest";
import { moveUpTo, nextBid } from "./next-bid";

test("the next bid is round if the cash allows", () => {
  expect([nextBid(121, 500, 10), nextBid(121, 125, 10), nextBid(150, 500, 25)]).toEqual([130, 121, 150]);
});

test("a limit is reached but never passed", () => {
  const moves = [121, 131, 135, 136].map((least) => moveUpTo(135, least, 500, 10));
  expect(moves).toEqual(["bid 130", "bid 135", "bid 135", "pass"]);
});

test("a bidder whose cash has fallen below their limit decides for themselves", () => {
  expect([moveUpTo(300, 121, 125, 10), moveUpTo(300, 126, 125, 10)]).toEqual(["bid 125", null]);
});
