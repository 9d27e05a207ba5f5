import { FluentBundle, FluentResource } from "@fluent/bundle";
import { batch, computed, signal } from "@preact/signals";
import { stored } from "../ui/stored";

interface Language {
  /** What its own speakers call it. */
  name: string;
  direction: "ltr" | "rtl";
  /** Chooses the digits, the calendar and the plural rules. */
  locale: string;
  /** The names of the bots' characters, in order. */
  bots?: string[];
  /** In a card's text, an amount before one of these words has no unit yet. */
  words_after_amount?: string[];
}
type Files = Record<string, () => Promise<string>>;

const DEFAULT_LANGUAGE = "fa";
/** Fills in for what a new translation still lacks. */
const FALLBACK_LANGUAGE = "en";

const codeOf = (path: string) => path.split("/")[1] ?? "";
const descriptions = import.meta.glob<Language>("./*/language.json", {
  base: "../../../src/dorehami/locales",
  eager: true,
  import: "default",
});

/** Every folder of `src/dorehami/locales/`, by its code. */
export const LANGUAGES: Record<string, Language> = Object.fromEntries(
  Object.entries(descriptions).map(([path, description]) => [codeOf(path), description]),
);

const chosen = stored("language", DEFAULT_LANGUAGE, (code) => typeof code === "string" && code in LANGUAGES);
const wantedFiles: Files[] = [
  import.meta.glob<string>("./*/*.ftl", {
    base: "../../../src/dorehami/locales",
    query: "?raw",
    import: "default",
  }),
];

/** The language on screen. It changes only once its words have arrived. */
export const language = signal(chosen.value);
export const direction = computed(() => LANGUAGES[language.value]?.direction ?? "ltr");
export const locale = computed(() => LANGUAGES[language.value]?.locale ?? FALLBACK_LANGUAGE);
export const bundles = signal<FluentBundle[]>([]);

async function bundleOf(code: string): Promise<FluentBundle> {
  const bundle = new FluentBundle(LANGUAGES[code]?.locale ?? code);
  const files = wantedFiles.flatMap(Object.entries<() => Promise<string>>);
  const texts = files.filter(([path]) => codeOf(path) === code).map(([, read]) => read());
  for (const text of await Promise.all(texts)) bundle.addResource(new FluentResource(text));
  return bundle;
}

/** Fetches the chosen language, with `more` files (a lazy page's) from now on. */
export async function loadWords(more?: Files): Promise<void> {
  if (more && !wantedFiles.includes(more)) wantedFiles.push(more);
  const [code, parts] = [chosen.peek(), wantedFiles.length];
  const codes = code === DEFAULT_LANGUAGE || code === FALLBACK_LANGUAGE ? [code] : [code, FALLBACK_LANGUAGE];
  const loaded = await Promise.all(codes.map(bundleOf));
  if (code !== chosen.peek() || parts !== wantedFiles.length) return loadWords();
  batch(() => {
    bundles.value = loaded;
    language.value = code;
  });
}

export function chooseLanguage(code: string): Promise<void> {
  chosen.value = code;
  return loadWords();
}
