const STEP = 10;

export const roundUp = (amount: number, unit: number) => Math.ceil(amount / unit) * unit;

/** Bids go up in steps of this size, on a board whose smallest note is `note`. */
export const bidStep = (note: number) => roundUp(STEP, note);

/** Gives the next round bid, or the lowest one allowed if the round one is above `most`. */
export function nextBid(least: number, most: number, note: number): number {
  const round = roundUp(least, bidStep(note));
  return round <= most ? round : least;
}

/**
 * Gives the move for a bidder who has named a limit. It is null if only their cash falls short, since
 * they may then want to raise more.
 */
export function moveUpTo(limit: number, least: number, cash: number, note: number): string | null {
  if (least > limit) return "pass";
  if (least > cash) return null;
  return `bid ${Math.min(roundUp(least, bidStep(note)), limit, cash)}`;
}
