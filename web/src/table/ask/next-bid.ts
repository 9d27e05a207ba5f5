import type { Edition } from "../../transport";
import { roundUp, stepOn } from "../money-steps";

const STEP = 10;

/** Bids go up in steps of this size. */
export const bidStep = (edition: Edition) => stepOn(edition, STEP);

/** Gives the next round bid, or the lowest one allowed if the round one is above `most`. */
export function nextBid(least: number, most: number, step: number): number {
  const round = roundUp(least, step);
  return round <= most ? round : least;
}

/**
 * Gives the move for a bidder who has named a limit. It is null if only their cash falls short, since
 * they may then want to raise more.
 */
export function moveUpTo(limit: number, least: number, cash: number, step: number): string | null {
  if (least > limit) return "pass";
  if (least > cash) return null;
  return `bid ${Math.min(roundUp(least, step), limit, cash)}`;
}
