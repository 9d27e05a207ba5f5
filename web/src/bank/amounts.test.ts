import { expect, test } from "vitest";
import { afterKey, amountIn, MOST_MONEY } from "./amounts";

test.each([
  ["۱۰٬۰۰۰٬۰۰۰٬۰۰۰", MOST_MONEY],
  ["١٢٠", 120],
  ["1,500", 1500],
  ["10000000001", null],
  ["۱٫۵", null],
  ["-5", null],
  ["", null],
])("%s is read as %s", (text, amount) => {
  expect(amountIn(text)).toBe(amount);
});

test.each([
  ["2 5 000", 25_000],
  ["0 000 7", 7],
  ["1 2 erase 5", 15],
  ["1 erase erase", null],
  ["1 0 000 000 000 0 1", MOST_MONEY],
])("the keys %s give %s", (keys, amount) => {
  expect(amountIn(keys.split(" ").reduce(afterKey, ""))).toBe(amount);
});
