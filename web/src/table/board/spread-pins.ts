/** Pins stand on one line around the inside of the squares, and make room for each other along it. */

import { PIN_INSET, type Point, turned } from "./ring";

/** The middles of neighbouring pins are this far apart, in per cent of the board's width. */
export const GAP = 5.2;
const PIN_LANE = { inset: PIN_INSET, gap: GAP };
const PASSES = 200;

/** Moves each point along the line as little as will keep it clear of the others. */
export function spreadPins(points: readonly Point[], depth: number, { inset, gap } = PIN_LANE): Point[] {
  const near = depth + inset;
  const side = 100 - 2 * near;
  const round = 4 * side;
  // A place on the line is given by its distance, clockwise, from the top left corner.
  const pointAt = (distance: number) => {
    const along = (distance + round) % round;
    return turned({ x: near + (along % side), y: near }, Math.floor(along / side));
  };
  const distanceOf = (point: Point) => {
    const turns =
      [0, 1, 2, 3].find((back) => turned(point, (4 - back) % 4).y < depth + PIN_INSET + 1e-6) ?? 0;
    const { x } = turned(point, (4 - turns) % 4);
    return turns * side + Math.max(0, Math.min(side, x - near));
  };
  const pins = points
    .map((point, nth) => ({ nth, at: distanceOf(point) % round }))
    .sort((a, b) => a.at - b.at);
  for (let pass = 0; pass < PASSES && pins.length > 1; pass++) {
    for (const [place, behind] of pins.entries()) {
      const ahead = pins[(place + 1) % pins.length] as typeof behind;
      const lack = gap - (ahead.at - behind.at + (ahead === pins[0] ? round : 0));
      if (lack <= 0) continue;
      behind.at -= lack / 2;
      ahead.at += lack / 2;
    }
  }
  return pins.sort((a, b) => a.nth - b.nth).map(({ at }) => pointAt(at));
}
