import { t } from "../i18n";
import { MARKS, stored } from "../ui";

/** Spaces, half-spaces and direction marks alone make no name. */
export const isName = (text: string) => /[^\s\p{Cf}\p{Mn}]/u.test(text);

/** The name that this device's owner last played under; empty until they give one. */
export const myName = stored("name", "");

/** Names for bots, in this language, that nobody at the table has. */
export function botNames(taken: readonly string[]): string[] {
  const used = taken.map((name) => name.toLowerCase());
  return MARKS.map((index) => t(`lobby-bot-name-${index}`)).filter(
    (name) => !used.includes(name.toLowerCase()),
  );
}
