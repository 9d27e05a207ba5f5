/** Where squares and pins lie on a board of any size, in per cent of its width. */

export type Side = "bottom" | "left" | "top" | "right" | "corner";

export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  side: Side;
  width: number;
  height: number;
  /** Where a pin stands, and the way it points in degrees clockwise from up. */
  pin: Point & { angle: number };
}

export interface Ring {
  depth: number;
  places: Place[];
}

const SIDES = ["bottom", "left", "top", "right"] as const;
export const PIN_INSET = 3.3;

/** A quarter turn clockwise about the centre, `turns` times. */
export function turned(point: Point, turns: number): Point {
  return turns === 0 ? point : turned({ x: 100 - point.y, y: point.x }, turns - 1);
}

/** A place as it would lie along the bottom, turned to its own side. */
function place(side: Side, turns: number, left: number, length: number, depth: number): Place {
  const a = turned({ x: left, y: 100 - depth }, turns);
  const b = turned({ x: left + length, y: 100 }, turns);
  const lane = 100 - depth - PIN_INSET;
  const corner = side === "corner";
  return {
    side,
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
    pin: {
      ...turned({ x: corner ? lane : left + length / 2, y: lane }, turns),
      angle: (corner ? 135 : 180) + 90 * turns,
    },
  };
}

/** The same place for a game that travels counter-clockwise: mirrored in the diagonal through square 0. */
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

/** The squares that a move touches, its end included. A token sent straight touches only its end. */
export function path(origin: number, square: number, steps: number, size: number): number[] {
  if (steps === 0) return [square];
  return Array.from(
    { length: Math.abs(steps) },
    (_, step) => (((origin + Math.sign(steps) * (step + 1)) % size) + size) % size,
  );
}
