import { averagePrice, formatNumber, LARGE_PRICE } from "../i18n";
import type { Edition } from "../transport";

/** The controls' steps are written for a board whose average deed costs about this much. */
const USUAL_PRICE = 200;

export const roundUp = (amount: number, unit: number) => Math.ceil(amount / unit) * unit;

/** A board with long prices counts in thousands, millions or billions where it has no room for the word. */
export function unitOf(edition: Edition): number {
  const average = averagePrice(edition);
  return average < LARGE_PRICE ? 1 : 1000 ** Math.floor(Math.log10(average) / 3);
}

/** Writes an amount in that unit, as a bare number. */
export function inUnits(edition: Edition, amount: number): string {
  const unit = unitOf(edition);
  return formatNumber(unit === 1 ? amount : Number((amount / unit).toPrecision(3)));
}

/** Fits a step such as 10 to a board: ten times larger for each zero more in its prices, and in whole notes. */
export function stepOn(edition: Edition, usual: number): number {
  const zeros = Math.max(0, Math.round(Math.log10(averagePrice(edition) / USUAL_PRICE)));
  return roundUp(usual * 10 ** zeros, edition.amounts.note);
}
