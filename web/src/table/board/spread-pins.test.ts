import { expect, it } from "vitest";
import { type Place, ring } from "./ring";
import { GAP, spreadPins } from "./spread-pins";

const pinsOn = (size: number, clockwise: boolean, squares: number[]) => {
  const { depth, places } = ring(size, clockwise);
  const wanted = squares.map((index) => (places[index % size] as Place).pin);
  return { wanted, stood: spreadPins(wanted, depth) };
};

it.each([true, false])("a pin that is alone stands before its square, clockwise %s", (clockwise) => {
  for (let square = 0; square < 40; square++) {
    const { wanted, stood } = pinsOn(40, clockwise, [square]);
    expect(stood[0]?.x).toBeCloseTo(wanted[0]?.x ?? 0);
    expect(stood[0]?.y).toBeCloseTo(wanted[0]?.y ?? 0);
  }
});

it.each([20, 40, 60])("no pin hides another on a board of %i, round a corner either", (size) => {
  for (let first = 0; first < size; first++) {
    const { stood } = pinsOn(
      size,
      true,
      [0, 0, 0, 1, 1, 2, 2, 2].map((step) => first + step),
    );
    const gaps = stood.flatMap((a, nth) => stood.slice(nth + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.99 * GAP * Math.SQRT1_2);
  }
});
