import { FluentBundle, FluentResource } from "@fluent/bundle";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from ".";

const FILES = import.meta.glob<string>("../../../src/dorehami/locales/**/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const SOURCES = import.meta.glob<string>(["../**/*.{ts,tsx}", "!../**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const textOf = (code: string) =>
  Object.entries(FILES)
    .flatMap(([path, text]) => (path.includes(`/locales/${code}/`) ? text : []))
    .join("\n");

/** Each message's id and source. Fluent skips a malformed message in silence, so this reads them itself. */
function messagesOf(code: string): [string, string][] {
  const found = textOf(code).matchAll(/^([a-zA-Z][\w-]*) *=(.*(?:\r?\n[ }].*)*)/gm);
  return Array.from(found, ([, id = "", source = ""]) => [id, source]);
}

const variablesIn = (source = "") => new Set(source.match(/\$\w+/g));
const english = new Map(messagesOf("en"));

describe.each(Object.keys(LANGUAGES))("%s", (code) => {
  const messages = messagesOf(code);

  test("has every message, once, and no other but those that its own messages refer to", () => {
    const helpers = new Set(textOf(code).match(/(?<=\{ )[a-z][\w-]*(?= \})/g));
    const shown = messages.map(([id]) => id).filter((id) => english.has(id) || !helpers.has(id));
    expect(shown.sort()).toEqual([...english.keys()].sort());
  });

  test("is valid Fluent throughout", () => {
    const bundle = new FluentBundle(code);
    bundle.addResource(new FluentResource(textOf(code)));
    expect(messages.filter(([id]) => !bundle.getMessage(id)?.value)).toEqual([]);
  });

  test("names the direction and the locale", () => {
    const { name, direction, locale } = LANGUAGES[code] ?? {};
    expect(name).toBeTruthy();
    expect(["ltr", "rtl"]).toContain(direction);
    expect(Intl.NumberFormat.supportedLocalesOf(locale)).toHaveLength(1);
  });

  test("uses no variable that the client never gives", () => {
    const source = Object.values(SOURCES).join("\n");
    const strange = messages.flatMap(([id, text]) =>
      [...variablesIn(text)]
        .filter(
          (name) =>
            !variablesIn(english.get(id)).has(name) && !new RegExp(`\\b${name.slice(1)}[:, ]`).test(source),
        )
        .map((name) => `${id}: ${name}`),
    );
    expect(strange).toEqual([]);
  });
});

test("every label that the client asks for has a message", () => {
  const ids = [...english.keys()];
  const asked = Object.values(SOURCES).flatMap((source) => [...source.matchAll(/\b(?:t|rich)\(([^(),]*)/g)]);
  const literals = asked.flatMap(([, call = ""]) => call.match(/(?<=["`])[a-z]+-[^"`]+(?=["`])/g) ?? []);
  expect(literals.length).toBeGreaterThan(200);
  const lacking = literals.filter((literal) => {
    const pattern = new RegExp(`^${literal.replace(/\$\{.*?(\}|$)/g, ".*").replace(/[?[\]]/g, "")}$`);
    return !ids.some((id) => pattern.test(id));
  });
  expect(lacking).toEqual([]);
});

describe("Persian is written as a native would", () => {
  // What is left once placeholders, selectors and the keys of variants are gone.
  const prose = messagesOf("fa").map(([id, source]) => [
    id,
    source.replace(/\{[^{}]*\}|\{.*->|\*?\[[\w-]+\]/g, "…"),
  ]);

  test.each([
    ["Arabic letters and digits", /[يكة٠-٩]/],
    ["Latin digits", /(?<![A-Za-z\d])\d/],
    ["Latin punctuation", /[\u0600-\u06ff][,;?]/],
    [
      "a space where a half-space belongs",
      /(^|\s)ن?می [\u0600-\u06ff]| (ها|های|هایی|ترین)(?![\u0600-\u06ff\u200c])/,
    ],
    ["a half-space beside a space", / \u200c|\u200c /],
    [
      "second name for a term that docs/translating.md fixes",
      /کارنامه|تاس سرعت(?!ی)|درصد سود|از بازی بیرون|درآوردن از رهن|بازی تکراری/,
    ],
    ["تو where شما belongs", /(^|\s)(تو|خودت|برایت|می‌خواهی|می‌توانی|می‌شوی)(?![\u0620-\u06ff])/],
  ])("with no %s", (_, mistake) => {
    expect(prose.filter(([, text = ""]) => mistake.test(text))).toEqual([]);
  });

  test("and no sentence puts a unit of its own after an amount, which brings one", () => {
    const doubled =
      /\$(amount|price|prize|fee|salary|bail|\w*cash\w*) \} (میلیون|سکه|تومان|تا از|پول(?! نقد))/;
    expect(
      messagesOf("fa").filter(([id, source]) => !id.startsWith("money-") && doubled.test(source)),
    ).toEqual([]);
  });

  test("and nothing is left in English", () => {
    const untranslated = prose.filter(
      ([id = "", text = ""]) =>
        !id.startsWith("home-board-") && /[a-z]{3}/.test(text) && !/[\u0600-\u06ff]/.test(text),
    );
    expect(untranslated).toEqual([]);
  });
});
