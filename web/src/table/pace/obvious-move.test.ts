import { expect, test } from "vitest";
import type { Edition, GameName, View } from "../../transport";
import { Snapshot } from "../snapshot";
import { endsTurns, obviousMove, playsObviousMoves } from "./obvious-move";

const SQUARES = [{}, { group: "a", price: 300, stars: 1 }, { group: "a", price: 400, stars: 3 }];
const [END, BUY] = [{ kind: "end" }, { kind: "buy", square: 2 }];
const AUCTION = { kind: "auction", square: 2, least: 205 };

/** Seat 0 has 100, and could raise 500 more. `owner` has the other deed of the set. */
function moveIn(game: GameName, pending: object, legal: string[], me = {}, owner: number | null = null) {
  const players = [{ cash: 100, raisable: 500, ...me }, {}];
  const view = { seat: 0, waiting: [0], pending, legal, players, deeds: { 1: { owner } } };
  const edition = { game, squares: SQUARES, amounts: { bail: 150 } };
  return obviousMove(new Snapshot(edition as unknown as Edition, view as unknown as View, [], 0));
}

test("a turn ends unless the player can build, lift a mortgage or buy a star", () => {
  expect(moveIn("monopoly", END, ["end", "mortgage 1", "sell 1", "resign"])).toBe("end");
  for (const action of ["build 1", "unmortgage 1", "star"]) {
    expect(moveIn("monopoly", END, ["end", action])).toBeNull();
  }
  expect(moveIn("monopoly", { kind: "roll" }, ["roll"], { cash: 0, raisable: 0 })).toBeNull();
});

test("a benched player is asked whenever they could pay, even by selling", () => {
  expect(moveIn("championspoly", { kind: "roll" }, ["end"], { raisable: 50 })).toBeNull();
  expect(moveIn("championspoly", { kind: "roll" }, ["end"], { raisable: 45 })).toBe("end");
});

test("a deed is let go only when raising the cash for it makes no sense", () => {
  expect(moveIn("monopoly", BUY, ["decline"])).toBeNull();
  expect(moveIn("monopoly", AUCTION, ["pass"])).toBeNull();
  expect(moveIn("monopoly", BUY, ["decline"], { raisable: 299 })).toBe("decline");
  expect(moveIn("championspoly", BUY, ["decline"])).toBe("decline");
  expect(moveIn("championspoly", BUY, ["buy", "decline"], { cash: 400 })).toBeNull();
  for (const owner of [0, 1]) expect(moveIn("championspoly", BUY, ["decline"], {}, owner)).toBeNull();
  expect(moveIn("championspoly", AUCTION, ["pass"])).toBe("pass");
  expect(moveIn("championspoly", AUCTION, ["pass"], { cash: 205 })).toBeNull();
  expect(moveIn("championspoly", AUCTION, ["pass"], {}, 0)).toBeNull();
  expect(moveIn("championspoly", { ...AUCTION, bids: { 0: 100 } }, ["pass"])).toBeNull();
});

test("the best club plays, unless there is a token to spend or a fee to raise", () => {
  const match = { kind: "match" };
  expect(moveIn("championspoly", match, ["enter 1", "enter 2"])).toBe("enter 2");
  expect(moveIn("championspoly", match, ["enter 1", "enter 1 star"], { stars: 1 })).toBeNull();
  expect(moveIn("championspoly", match, ["sell 1"])).toBeNull();
});

test("each setting turns off its own moves", () => {
  const moves = () => [moveIn("championspoly", END, ["end"]), moveIn("championspoly", BUY, ["decline"])];
  endsTurns.value = false;
  expect(moves()).toEqual([null, "decline"]);
  endsTurns.value = true;
  playsObviousMoves.value = false;
  expect(moves()).toEqual(["end", null]);
  playsObviousMoves.value = true;
});
