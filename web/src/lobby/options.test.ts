import { expect, test } from "vitest";
import { chooseLanguage } from "../i18n";
import type { GameInfo, OptionInfo, TableSettings } from "../transport";
import { describeLimits, withOption } from "./options";

const base: OptionInfo = { name: "base", default: false, turns: {} };
const extra: OptionInfo = { name: "extra", default: false, needs: "base", turns: {} };
const info = { options: [base, extra] } as GameInfo;
const both = { base: true, extra: true };

test.each([
  [{}, extra, true, both],
  [{}, base, true, { base: true }],
  [both, extra, false, { base: true }],
  [both, base, false, {}],
])("an option goes on and off with the one that it needs: case %#", (options, option, value, result) => {
  expect(withOption(info, { options, minutes: null }, option, value)).toEqual(result);
});

test.each([
  [{}, ""],
  [{ decision_seconds: 60 }, "60 s for each decision,15 s for each bid"],
  [{ decision_seconds: 10, hints: false }, "10 s for each decision,no hints"],
  [{ decision_seconds: 60, banker: true }, ""],
])("the summary of a table with %j adds %j", async (changed, added) => {
  await chooseLanguage("en");
  const settings = { decision_seconds: null, auction_seconds: 15, hints: true, ...changed } as TableSettings;
  expect(String(describeLimits(settings)).replace(/[\u2066-\u2069]/g, "")).toBe(added);
});
