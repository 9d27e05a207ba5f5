import { h } from "preact";
import { expect, test } from "vitest";
import {
  briefMoney,
  chooseLanguage,
  formatClock,
  formatDate,
  formatList,
  localName,
  money,
  parseWhole,
  rich,
} from ".";

const plain = (text: string) => text.replace(/[\u2066-\u2069]/g, "");

test.each([
  ["۱۲۳", 123],
  ["١٢٣", 123],
  [" 1,500 ", 1500],
  ["۱٬۵۰۰", 1500],
  ["", null],
  ["1.5", null],
  ["-3", null],
  ["12a", null],
])("a typed number: %s", (text, number) => {
  expect(parseWhole(text)).toBe(number);
});

test("Persian has its own digits, calendar and lists", async () => {
  await chooseLanguage("fa");
  expect(money(1120)).toBe("۱٬۱۲۰ میلیون");
  expect(formatClock(65)).toBe("۱:۰۵");
  expect(formatDate(new Date(2025, 2, 21, 12))).toBe("۱ فروردین ۱۴۰۴");
  expect(plain(formatList(["سارا", "امید", "نگار"]))).toMatch(/^سارا،\u200f? امید و نگار$/);
  expect(localName({ en: "Rey", fa: "ری" })).toBe("ری");
  expect(localName({ de: "Weg" })).toBe("Weg");
});

test("English amounts carry their game's letter", async () => {
  await chooseLanguage("en");
  expect([money(1120), money(5, "championspoly")]).toEqual(["M1,120", "G5"]);
});

test("a large amount is shown briefly, and never as more than it is", async () => {
  await chooseLanguage("fa");
  const spaced = (amount: number) =>
    briefMoney(amount)
      .replace(/\s/g, " ")
      .replace(/^\u200f/, "");
  expect([99_999, 250_000, 1_200_000, 1_999_999, 10 ** 10].map(spaced)).toEqual([
    "۹۹٬۹۹۹",
    "۲۵۰ هزار",
    "۱٫۲ میلیون",
    "۱٫۹۹ میلیون",
    "۱۰ میلیارد",
  ]);
  await chooseLanguage("en");
  expect(briefMoney(1_250_000, "championspoly")).toMatch(/^G1\.25m$/i);
});

test("an element keeps its place in a message", async () => {
  await chooseLanguage("en");
  const bold = h("b", {}, "5");
  expect(rich("money-monopoly", { amount: bold })).toEqual(["M\u2068", bold, "\u2069"]);
});
