import { loadWords } from "../i18n";

const WORDS = import.meta.glob<string>("./*/strangers/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

let loading: Promise<void> | undefined;

/** Gives a screen once its words are there. They are loaded once, however often a screen is opened. */
export async function withWords<Screen>(screen: Screen): Promise<Screen> {
  loading ??= loadWords(WORDS);
  await loading;
  return screen;
}
