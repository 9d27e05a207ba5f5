import { expect, test } from "vitest";
import { chooseLanguage } from "../../i18n";
import type { Edition, View } from "../../transport";
import { Snapshot } from "../snapshot";
import { sayEntry } from "./DeedCard";

test.each([
  ["en", [5, 5], "For 5-star clubs"],
  ["en", [3, 5], "For clubs of 3 to 5 stars"],
  ["fa", [5, 5], "برای باشگاه‌های ۵ ستاره"],
  ["fa", [3, 5], "برای باشگاه‌های ۳ تا ۵ ستاره"],
])("in %s a cup for the stars %j says who may enter", async (language, stars, said) => {
  await chooseLanguage(language);
  const edition = { game: "championspoly", squares: [{ kind: "cup", stars }] } as unknown as Edition;
  const snapshot = new Snapshot(edition, { players: [] } as unknown as View, [], null);
  expect(sayEntry(snapshot, 0).replace(/[\u2066-\u2069]/g, "")).toBe(said);
});
