import { describe, expect, test } from "vitest";
import { chooseLanguage, has, loadWords, t } from "../i18n";
import { CHAPTERS } from "./chapters";

const WORDS = import.meta.glob<string>("./*/rules/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

describe.each([
  ["en", /jail|build|mortgage|hotel|monopoly/i],
  ["fa", /زندان|ساختمان|رهن|هتل|مونوپولی/],
])("in %s", (language, ofMonopoly) => {
  test("Championspoly's rules speak of nothing that only Monopoly has", async () => {
    await chooseLanguage(language);
    await loadWords(WORDS);
    const rules = Object.values(CHAPTERS.championspoly).flat();
    const ids = [...rules.flatMap((id) => [id, `${id}-title`, `${id}-ruling`]), "side-note", "side-ruling"];
    const shown = ids.map((id) => `rules-${id}`).filter(has);
    expect(shown.length).toBeGreaterThan(2 * rules.length);
    const texts = shown.map((id) => t(id, { game: "championspoly", salary: "" }));
    expect(texts.filter((text) => ofMonopoly.test(text))).toEqual([]);
  });
});
