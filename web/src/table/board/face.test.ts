import { expect, test } from "vitest";
import { arrange, type Contents } from "./face";

const measure = (text: string) => text.length / 2;
const SIZES = { nameSize: 10, figureSize: 9, markSize: 12 };
const [UPRIGHT, SIDEWAYS, FLAT] = [
  { across: 30, down: 40, ...SIZES },
  { across: 40, down: 30, ...SIZES },
  { across: 40, down: 19, ...SIZES },
];
const street = (more: Partial<Contents>) => ({
  names: ["Rey"],
  marks: [12],
  figure: "90",
  hasKit: false,
  ...more,
});

test("a rent goes below its owner's token on an upright square, and beside it on the others", () => {
  expect(arrange(UPRIGHT, street({ figure: "2,000" }), measure).figure).toBe("below");
  expect(arrange(SIDEWAYS, street({ figure: "2,000" }), measure).figure).toBe("beside");
});

test("a short rent makes room for a name of two lines", () => {
  const { name, figure } = arrange(UPRIGHT, street({ names: ["Pall Mall"] }), measure);
  expect([name?.lines, name?.size, figure]).toEqual([["Pall", "Mall"], 10, "beside"]);
});

test("the kit gives way to the rent, and a rent that fits nowhere is left out", () => {
  expect(arrange(SIDEWAYS, street({ hasKit: true }), measure)).toMatchObject({ kit: true, figure: "beside" });
  expect(arrange(SIDEWAYS, street({ hasKit: true, figure: "1,050" }), measure)).toMatchObject({
    kit: false,
    figure: "beside",
  });
  expect(arrange(UPRIGHT, street({ figure: "2,000,000" }), measure).figure).toBeNull();
  expect(arrange(FLAT, street({}), measure)).toMatchObject({ name: { lines: ["Rey"] }, figure: null });
});
