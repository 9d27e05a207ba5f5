import { expect, test } from "vitest";
import { DoubleTapGuard } from "./double-tap";

const button = (...attributes: string[]) => ({ hasAttribute: (name: string) => attributes.includes(name) });
type Tap = [time: number, x: number | "key", on?: ReturnType<typeof button>];

/** Says whether each tap reaches its button. The first changes the screen. */
function reaching(...taps: Tap[]): boolean[] {
  const guard = new DoubleTapGuard();
  return taps.map(([timeStamp, x, on = button()], index) => {
    let reaches = true;
    const stop = () => {
      reaches = false;
    };
    const place = x === "key" ? { detail: 0, clientX: 0 } : { detail: 1, clientX: x };
    const click = { ...place, timeStamp, clientY: 0, preventDefault: stop, stopPropagation: stop };
    guard.onClick({ ...click, target: { closest: () => on } } as unknown as MouseEvent);
    if (index === 0) guard.screenChanged();
    return reaches;
  });
}

test("only a second tap in the same place within a second is dropped", () => {
  expect(reaching([0, 0], [200, 5])).toEqual([true, false]);
  expect(reaching([0, 0], [990, 5], [1010, 5])).toEqual([true, false, true]);
  expect(reaching([0, 0], [200, 90])).toEqual([true, true]);
});

test("a tap elsewhere ends a double tap", () => {
  expect(reaching([0, 0], [150, 90], [300, 0])).toEqual([true, true, true]);
});

test("a key presses one button once in a second, and another at once", () => {
  const mortgage = button();
  expect(reaching([0, "key", mortgage], [600, "key", mortgage], [700, "key"])).toEqual([true, false, true]);
});

test("a tab closes its panel again after half a second", () => {
  const tab = button("aria-expanded");
  expect(reaching([0, 0, tab], [200, 0, tab], [500, 0, tab])).toEqual([true, false, true]);
});
