import { LANGUAGES, language } from "../i18n";
import { stored } from "../ui";

/** Says whether the text has anything in it besides spaces, invisible characters and accents. */
export const isName = (text: string) => /[^\s\p{Cf}\p{Mn}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);

/** This is the name that the device's owner last played under. It is empty until they give one. */
export const myName = stored("name", "");

/** Lists the bots' names in this language that nobody at the table has. */
export function botNames(taken: readonly string[]): string[] {
  const used = taken.map((name) => name.toLowerCase());
  const names = LANGUAGES[language.value]?.bots ?? LANGUAGES.en?.bots ?? [];
  return names.filter((name) => !used.includes(name.toLowerCase()));
}
