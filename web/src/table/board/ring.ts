/** Lays out the squares and pins of a board of any size, in per cent of its width. */

export type Side = "bottom" | "left" | "top" | "right" | "corner";

export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  side: Side;
  width: number;
  height: number;
  /** A pin stands at this point, and points at this angle in degrees clockwise from up. */
  pin: Point & { angle: number };
}

export interface Ring {
  depth: number;
  places: Place[];
}

const SIDES = ["bottom", "left", "top", "right"] as const;
export const PIN_INSET = 3.3;

/** Turns a point clockwise about the centre by this many quarter turns. */
export function turned(point: Point, turns: number): Point {
  return turns === 0 ? point : turned({ x: 100 - point.y, y: point.x }, turns - 1);
}

/** Lays a square out along the bottom, and then turns it to its own side. */
function place(side: Side, turns: number, left: number, length: number, depth: number): Place {
  const a = turned({ x: left, y: 100 - depth }, turns);
  const b = turned({ x: left + length, y: 100 }, turns);
  const pinLine = 100 - depth - PIN_INSET;
  const corner = side === "corner";
  return {
    side,
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
    pin: {
      ...turned({ x: corner ? pinLine : left + length / 2, y: pinLine }, turns),
      angle: (corner ? 135 : 180) + 90 * turns,
    },
  };
}

/** Mirrors a place in the diagonal through square 0, for a game that travels counter-clockwise. */
function mirrored({ side, x, y, width, height, pin }: Place): Place {
  const opposite = { bottom: "right", right: "bottom", left: "top", top: "left" } as const;
  return {
    side: side === "corner" ? side : opposite[side],
    x: y,
    y: x,
    width: height,
    height: width,
    pin: { x: pin.y, y: pin.x, angle: 270 - pin.angle },
  };
}

/** Square 0 is at the bottom right. Where the size is no multiple of four, sides differ by a square. */
export function ring(size: number, clockwise: boolean): Ring {
  const depth = size < 32 ? 16 : 13.4;
  const places = SIDES.flatMap((side, turns) => {
    const count = Math.round(((turns + 1) * size) / 4) - Math.round((turns * size) / 4) - 1;
    const length = (100 - 2 * depth) / count;
    return [
      place("corner", turns, 100 - depth, depth, depth),
      ...Array.from({ length: count }, (_, step) =>
        place(side, turns, 100 - depth - (step + 1) * length, length, depth),
      ),
    ];
  });
  return { depth, places: clockwise ? places : places.map(mirrored) };
}

/**
 * Lists the squares that a move touches, with its end. A token that is sent somewhere touches only
 * the end.
 */
export function path(origin: number, square: number, steps: number, size: number): number[] {
  if (steps === 0) return [square];
  return Array.from(
    { length: Math.abs(steps) },
    (_, step) => (((origin + Math.sign(steps) * (step + 1)) % size) + size) % size,
  );
}
