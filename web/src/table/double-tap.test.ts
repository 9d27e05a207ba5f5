import { expect, test } from "vitest";
import { DoubleTapGuard } from "./double-tap";

/** Says whether each tap, given as a time and a place, reaches its button. The first changes the screen. */
function reaching(...taps: [number, number][]): boolean[] {
  const guard = new DoubleTapGuard();
  return taps.map(([timeStamp, clientX], index) => {
    let reaches = true;
    const stop = () => {
      reaches = false;
    };
    const click = { detail: 1, timeStamp, clientX, clientY: 0, preventDefault: stop, stopPropagation: stop };
    guard.onClick(click as unknown as MouseEvent);
    if (index === 0) guard.screenChanged();
    return reaches;
  });
}

test("only a quick second tap in the same place is dropped", () => {
  expect(reaching([0, 0], [200, 5])).toEqual([true, false]);
  expect(reaching([0, 0], [600, 5])).toEqual([true, true]);
  expect(reaching([0, 0], [200, 90])).toEqual([true, true]);
});

test("a tap elsewhere ends a double tap", () => {
  expect(reaching([0, 0], [150, 90], [300, 0])).toEqual([true, true, true]);
});
