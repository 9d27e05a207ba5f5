/** tests/lab/test_money.py holds print and the terminal to the same cases. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Card, Edition } from "../transport";
import { briefMoney, cardText, chooseLanguage, figure, money } from ".";

interface Case {
  language: string;
  game?: Edition["game"];
  currency?: Edition["currency"];
  price?: number;
}
const CASES = JSON.parse(
  readFileSync(new URL("../../../tests/samples/money.json", import.meta.url), "utf8"),
) as {
  amounts: (Case & { amount: number; money: string; figure: string })[];
  cards: (Case & { card: Card; said: string })[];
};

async function editionOf({ language, game = "monopoly", currency, price = 200 }: Case) {
  await chooseLanguage(language);
  return { game, currency, squares: [{ kind: "station", name: "Rey", price }] };
}

test.each(CASES.amounts)("an amount reads $money", async (each) => {
  const edition = await editionOf(each);
  expect([money(each.amount, edition), figure(each.amount, edition)]).toEqual([each.money, each.figure]);
});

test.each(CASES.cards)("a card reads $said", async (each) => {
  expect(cardText(each.card, await editionOf(each))).toBe(each.said);
});

test.each([undefined, "میلیون"])("a shortened amount gets no second word, in %s", async (currency) => {
  const edition = await editionOf({ language: "fa", currency });
  expect(briefMoney(1_200_000, edition)).toMatch(/^\u200f۱٫۲\sمیلیون$/);
});
