/** Amounts of a game's money. `src/dorehami/lab/money.py` words them in the same way for print and the terminal. */

import type { Card, Edition } from "../transport";
import { briefNumber, formatNumber, localName, withoutIsolates } from "./format";
import { LANGUAGES, language } from "./language";
import { t } from "./translate";

/** Whose money it is: an edition's, or the usual money of the game with this name. */
type Source = Pick<Edition, "game" | "currency" | "squares"> | string;

/** From this average price on, a board writes its amounts out in full, as 2,000,000. */
export const LARGE_PRICE = 10_000;
/** A currency such as $, R$ or Q is a sign. Any other is a word. */
const SIGN = /^(\p{Lu}*\p{Sc}|\p{Lu})$/u;
const NUMBER = /(^|\s)([MG]?)(\p{Nd}+(?:[,٬]\p{Nd}+)*)/gu;

export function averagePrice({ squares }: Pick<Edition, "squares">): number {
  const prices = squares.flatMap(({ price }) => price ?? []);
  return prices.reduce((sum, price) => sum + price, 0) / prices.length;
}

function worded(form: "money" | "figure", amount: number | string, source: Source): string {
  const { game, currency, squares } =
    typeof source === "string" ? { game: source, currency: "", squares: [] } : source;
  const own = localName(currency);
  const unit = own ? (SIGN.test(own) ? "sign" : "word") : game;
  const prices = averagePrice({ squares }) >= LARGE_PRICE ? "large" : "usual";
  return withoutIsolates(t(`${form}-${unit}`, { amount, currency: own, prices }));
}

/** An amount for a sentence, with its unit: M1,120 or «۱٬۱۲۰ میلیون». */
export const money = (amount: number, source: Source = "monopoly") => worded("money", amount, source);

/** An amount that stands alone where room is short. It keeps a sign, as in M1,120, but has no word. */
export const figure = (amount: number, source: Source = "monopoly") => worded("figure", amount, source);

/** As `figure`, and shortened once it is long. */
export const briefMoney = (amount: number, source: Source = "monopoly") =>
  worded("figure", briefNumber(amount), source);

/** A change of cash, with its sign on the left in every language. */
export function signedMoney(change: number, source: Source = "monopoly", format = figure): string {
  return `\u2066${change < 0 ? "−" : "+"}${format(Math.abs(change), source)}\u2069`;
}

/**
 * Gives a card's own text with the edition's unit on the card's amounts. A game's hashes cover its texts, so
 * the unit is added only here. An amount that the author may have given a unit is left alone.
 */
export function cardText({ text, amount, house, hotel }: Card, edition: Source): string {
  const following = LANGUAGES[language.value]?.words_after_amount;
  return localName(text).replace(NUMBER, (whole, space, sign, digits, at, all) => {
    const meant = [amount, house, hotel].find((each) => each !== undefined && formatNumber(each) === digits);
    const rest: string = all.slice(at + whole.length);
    const ends = /^[.,،؛!?؟]?(\s|$)/.test(rest);
    const [, next = ""] = /^ (\S+?)[.,،؛!?؟]?(?:\s|$)/.exec(rest) ?? [];
    const lacksUnit = sign ? ends : following?.includes(next);
    return meant !== undefined && lacksUnit ? space + money(meant, edition) : whole;
  });
}
