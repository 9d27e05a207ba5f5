import { expect, test } from "vitest";
import { chooseLanguage, has, LANGUAGES } from "../i18n";
import type { SeatInfo } from "../transport";
import { CHARACTERS, characterOf } from "./characters";
import { MOMENTS } from "./remarks";

test("a bot is the character of its name in any language, and no two at a table are the same", () => {
  const names = ["Shirin", "Robo", "کاوه", "Kaveh", "Leyli", "Bot 1"];
  const seats = names.map((name, seat) => ({ name, bot: seat ? "easy" : null }) as SeatInfo);
  const characters = names.map((_, seat) => characterOf(seats, seat));
  expect(characters).toEqual([undefined, "shirin", "kaveh", "rostam", "leyli", "tara"]);
});

test.each(["en", "fa"])("in %s every character has a name, and a remark for every moment", async (code) => {
  await chooseLanguage(code);
  expect(new Set(LANGUAGES[code]?.bots).size).toBe(CHARACTERS.length);
  const ids = CHARACTERS.flatMap((character) => MOMENTS.map((moment) => `says-${character}-${moment}`));
  expect(ids.filter((id) => !has(id))).toEqual([]);
});
