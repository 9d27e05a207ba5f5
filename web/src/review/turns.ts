import type { AtTable } from "../room/props";
import type { Scene } from "../table/scene";
import type { Review } from "../transport";

/** `scene` is the game's end: it serves for names and squares. */
export interface Reviewed extends AtTable {
  review: Review;
  scene: Scene;
}

type Turns = Pick<Review, "moments">;

export const lastMove = ({ moments }: Turns) => moments.at(-1) ?? 0;

/** The turn that a move fell in, from 1. The start is 0. */
export const turnOf = ({ moments }: Turns, move: number) => moments.findIndex((end) => end >= move);

export const turnBefore = ({ moments }: Turns, move: number) => moments.findLast((end) => end < move) ?? 0;

export const turnAfter = (review: Turns, move: number) =>
  review.moments.find((end) => end > move) ?? lastMove(review);

/** The move that a link names, as in `#120`; null if it names none. */
export function moveIn(review: Turns, hash: string): number | null {
  return /^#\d+$/.test(hash) ? Math.min(Number(hash.slice(1)), lastMove(review)) : null;
}
