import { describe, expect, it } from "vitest";
import { type Place, path, ring } from "./ring";

const SIZES = Array.from({ length: 41 }, (_, extra) => 20 + extra);

function overlap(a: Place, b: Place): [number, number] {
  return [
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  ];
}

describe.each([true, false])("a ring, clockwise %s", (clockwise) => {
  it.each(SIZES)("of %i squares is closed, with no gap and no overlap", (size) => {
    const { depth, places } = ring(size, clockwise);
    expect(places).toHaveLength(size);
    const area = places.reduce((sum, place) => sum + place.width * place.height, 0);
    expect(area).toBeCloseTo(100 ** 2 - (100 - 2 * depth) ** 2);
    places.forEach((place, index) => {
      const shared = overlap(place, places[(index + 1) % size] as Place);
      expect(Math.min(...shared)).toBeCloseTo(0);
      expect(Math.max(...shared)).toBeCloseTo(depth);
    });
  });

  it("starts at the bottom right and leaves by the side of its direction", () => {
    const [start, first] = ring(40, clockwise).places;
    expect(start?.x).toBeCloseTo(86.6);
    expect(start?.y).toBeCloseTo(86.6);
    expect(first?.side).toBe(clockwise ? "bottom" : "right");
  });
});

it("a path wraps round square 0 in both directions", () => {
  expect(path(38, 1, 3, 40)).toEqual([39, 0, 1]);
  expect(path(1, 38, -3, 40)).toEqual([0, 39, 38]);
  expect(path(30, 10, 0, 40)).toEqual([10]);
});
