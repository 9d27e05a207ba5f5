import { h } from "preact";
import { expect, test } from "vitest";
import { chooseLanguage, formatClock, formatDate, formatList, localName, money, parseWhole, rich } from ".";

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

test("Persian has its own digits, calendar and lists, and bare amounts", async () => {
  await chooseLanguage("fa");
  expect(money(1120)).toBe("۱٬۱۲۰");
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

test("an element keeps its place in a message", async () => {
  await chooseLanguage("en");
  const bold = h("b", {}, "5");
  expect(rich("money-monopoly", { amount: bold })).toEqual(["M\u2068", bold, "\u2069"]);
});
