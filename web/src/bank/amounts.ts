import { formatNumber, parseWhole } from "../i18n";

export const MOST_MONEY = 10_000_000_000;

/** Reads an amount in any digits, or gives null if the text is not one that a bank takes. */
export function amountIn(text: string): number | null {
  const amount = parseWhole(text);
  return amount !== null && amount <= MOST_MONEY ? amount : null;
}

/** Gives the text after a key of the keypad. A key that would pass the largest amount does nothing. */
export function afterKey(text: string, key: string): string {
  const before = parseWhole(text) ?? 0;
  if (key === "erase") return before < 10 ? "" : formatNumber(Math.floor(before / 10));
  const after = Number(`${before}${key}`);
  return after === 0 || after > MOST_MONEY ? text : formatNumber(after);
}
