import type { SeatInfo } from "../transport";
import { type Character, characterOf } from "./characters";

/** A layer is a path on a 32-pixel grid. With a width it is a stroke, and without one it is filled. */
type Layer = [colour: string, path: string, width?: number];

const [INK, TIN, GOLD, RED, STEEL] = ["#1d2440", "#e3e9f2", "#f5b72e", "#c8372d", "#7d8aa3"];
const SMILE: Layer = [INK, "M13 22.5q3 2.6 6 0", 1.3];
const LIPS: Layer = [RED, "M13 22.3h6q-.8 2.6-3 2.6t-3-2.6"];

/** Every bot has this tin head, with a bolt for each ear, so that nobody takes it for a person. */
const HEAD: Layer[] = [
  [STEEL, "M5.5 17v3.5M26.5 17v3.5", 2.6],
  [TIN, "M12 9h8a5.5 5.5 0 0 1 5.5 5.5v8A5.5 5.5 0 0 1 20 28h-8a5.5 5.5 0 0 1-5.5-5.5v-8A5.5 5.5 0 0 1 12 9"],
  [INK, "M12 17.2v1.4M20 17.2v1.4", 2.4],
];

const FACES: Record<Character, { ground: string; behind?: Layer[]; front: Layer[] }> = {
  kaveh: {
    ground: "#f0a35e",
    front: [
      [INK, "M6.5 13c0-10 19-10 19 0z"],
      [RED, "M6.5 12.5h19l3-2.5m-3 2.5 3.5 1.5", 2.6],
      [INK, "M16 21c-3-1.5-5 2-7.5.5 1 4 6 3.5 7.5 1.5 1.5 2 6.5 2.5 7.5-1.5-2.5 1.5-4.5-2-7.5-.5"],
    ],
  },
  shirin: {
    ground: "#f3a9c4",
    behind: [["#5a2c1c", "M3.5 26V17c0-15 25-15 25 0v9l-6 4h-13z"]],
    front: [
      ["#5a2c1c", "M6 17C5 5 27 5 26 17q-7-1-10-6-3 5-10 6"],
      [GOLD, "M10.5 9 9.5 3l3.7 2.5L16 1.5l2.8 4L22.5 3l-1 6z"],
      LIPS,
    ],
  },
  rostam: {
    ground: "#d9584c",
    front: [
      ["#fff", "M9 11C4 9 4 6 6 3c.5 3 3 4 6 4M23 11c5-2 5-5 3-8-.5 3-3 4-6 4"],
      [GOLD, "M6 14.5C6 3 26 3 26 14.5l-10-1z"],
      [INK, "M6.5 20 11 22q5-2.5 10 0l4.5-2c.5 6-3 9-6.5 11.5L16 28l-3 3.5C9.5 29 6 26 6.5 20"],
      [TIN, "M14 24.3h4", 1.3],
    ],
  },
  tara: {
    ground: "#8fd0f0",
    behind: [[INK, "M6 9h.1M26 9h.1", 8]],
    front: [
      [INK, "M6.3 15c-1-11 20.4-11 19.4 0l-5-2-4.7 1-4.7-1z"],
      [GOLD, "m22 5 1.3 2.8 3 .4-2.2 2.1.6 3-2.7-1.5-2.7 1.5.6-3-2.2-2.1 3-.4z"],
      [INK, "M12.5 22h7a3.5 3.5 0 0 1-7 0"],
    ],
  },
  arash: {
    ground: "#bfe08a",
    front: [
      [RED, "M21 10c0-4 2-6.5 5.5-7 .5 4-1.5 6.5-5.5 7"],
      ["#1f7048", "M4.5 14.5C8 9 11 4 16 4c4 0 8 5 11.5 10.5Q16 11 4.5 14.5"],
      [INK, "M13 22.5q3.5 1.5 6.5-1", 1.3],
      [INK, "M14 26h4l-2 4z"],
    ],
  },
  mina: {
    ground: "#ffe08a",
    behind: [["#a5482a", "M16 5.5h.1", 8]],
    front: [
      ["#a5482a", "M6.3 16C4 4 28 4 25.7 16Q24 12 20 11 13 14 8 13z"],
      [
        "#172f73",
        "M8.7 18a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0m6.6 0h1.4a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0",
        1.2,
      ],
      [INK, "M14 24q2 1.2 4 0", 1.3],
    ],
  },
  sohrab: {
    ground: "#b9a6ee",
    front: [
      [RED, "M15 7c-1-6 6-7 10-2-4-1-6 0-7 2"],
      ["#35508f", "M6 22V15C6 3 26 3 26 15v7l-2.5-1.5V14h-6L16 18l-1.5-4h-6v6.5z"],
      SMILE,
    ],
  },
  leyli: {
    ground: "#fbe3c8",
    behind: [["#128a86", "M3.5 19c0-20 25-20 25 0 0 7-4 10-8 11l2 2h-13l2-2c-4-1-8-4-8-11"]],
    front: [
      [INK, "M6.5 16C6 6 26 6 25.5 16q-4-1-6-4.5-5 4-13 4.5"],
      ["#f08a9b", "M9.7 21.5h.1M22.2 21.5h.1", 2.8],
      [GOLD, "M11 7.3h.1M16 6h.1M21 7.3h.1", 1.8],
      SMILE,
    ],
  },
};

interface Props {
  seats: readonly SeatInfo[];
  seat: number;
  size?: number;
}

/** Draws a bot's face, and nothing for a person. Screen readers skip it, so the name must stand beside it. */
export function BotFace({ seats, seat, size = 28 }: Props) {
  const character = characterOf(seats, seat);
  if (!character) return null;
  const { ground, behind = [], front } = FACES[character];
  return (
    <svg
      class="bot-face"
      style={{ flex: "none", verticalAlign: "middle" }}
      data-character={character}
      viewBox="0 0 32 32"
      width={size}
      height={size}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <rect width="32" height="32" rx="10" fill={ground} />
      {[...behind, ...HEAD, ...front].map(([colour, path, width]) => (
        <path
          key={path}
          d={path}
          fill={width ? "none" : colour}
          stroke={width ? colour : "none"}
          stroke-width={width}
        />
      ))}
    </svg>
  );
}
