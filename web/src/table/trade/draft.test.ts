import { expect, it } from "vitest";
import type { GameEvent, Offer } from "../../transport";
import { actionOf, amended, draftOf, seenBy } from "./draft";

const side = (squares: number[], cash = 0, tokens = 0) => ({ squares, cash, tokens });
const first: Offer = { id: 1, by: 0, to: 2, give: side([1, 3], 100), get: side([39], 0, 2) };
const counter: Offer = { id: 2, by: 2, to: 0, give: side([39]), get: side([1], 250) };
const told = (code: string, offer: Offer): GameEvent => ({ code, offer });

it("a draft is written as the contract's offer, and read back", () => {
  const text = "offer 2 give 1 3 $100 get 39 card card";
  expect(actionOf(seenBy(0, first), "card")).toBe(text);
  expect(draftOf(text)).toEqual(seenBy(0, first));
  expect(draftOf("offer 1 give get star")).toEqual({ partner: 1, give: side([]), get: side([], 0, 1) });
});

it("the receiver gives what the offerer gets", () => {
  expect(seenBy(2, first)).toEqual({ partner: 0, give: first.get, get: first.give });
});

it("a counter-offer is compared with the offer that it answers", () => {
  expect(amended(counter, [told("offered", first), told("offered", counter), told("rejected", first)])).toBe(
    first,
  );
});

it("an offer amends none that was accepted, is about other deeds or was between others", () => {
  expect(amended(counter, [told("offered", first), told("traded", first)])).toBeUndefined();
  expect(amended({ ...counter, give: side([5]), get: side([6]) }, [told("offered", first)])).toBeUndefined();
  expect(amended({ ...counter, by: 1 }, [told("offered", first)])).toBeUndefined();
});
