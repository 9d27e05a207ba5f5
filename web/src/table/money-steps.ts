import type { Edition } from "../transport";

/** The controls' steps are written for a board whose average deed costs about this much. */
const USUAL_PRICE = 200;

export const roundUp = (amount: number, unit: number) => Math.ceil(amount / unit) * unit;

/** Fits a step such as 10 to a board: ten times larger for each zero more in its prices, and in whole notes. */
export function stepOn({ squares, amounts }: Edition, usual: number): number {
  const prices = squares.flatMap(({ price }) => price ?? []);
  const average = prices.reduce((sum, price) => sum + price, 0) / prices.length;
  const zeros = Math.max(0, Math.round(Math.log10(average / USUAL_PRICE)));
  return roundUp(usual * 10 ** zeros, amounts.note);
}
