import type { TableProps } from "../room/props";
import type { Snapshot } from "../table/snapshot";
import type { Review } from "../transport";

/** `snapshot` is the game's last position, and supplies the names of players and squares. */
export interface ReviewProps extends TableProps {
  review: Review;
  snapshot: Snapshot;
}

type Turns = Pick<Review, "moments">;

export const lastMove = ({ moments }: Turns) => moments.at(-1) ?? 0;

/** Gives the turn of a move, counted from 1. The start of the game is turn 0. */
export const turnOf = ({ moments }: Turns, move: number) => moments.findIndex((end) => end >= move);

export const turnBefore = ({ moments }: Turns, move: number) => moments.findLast((end) => end < move) ?? 0;

export const turnAfter = (review: Turns, move: number) =>
  review.moments.find((end) => end > move) ?? lastMove(review);

/** Reads the move from a link's hash, such as `#120`, or gives null if it names none. */
export function moveIn(review: Turns, hash: string): number | null {
  return /^#\d+$/.test(hash) ? Math.min(Number(hash.slice(1)), lastMove(review)) : null;
}
