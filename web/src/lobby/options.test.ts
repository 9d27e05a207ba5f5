import { expect, test } from "vitest";
import type { GameInfo, OptionInfo } from "../transport";
import { withOption } from "./options";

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
