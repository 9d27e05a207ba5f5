import { t } from "../i18n";
import { MARKS, stored } from "../ui";

/** Says whether the text has anything in it besides spaces, invisible characters and accents. */
export const isName = (text: string) => /[^\s\p{Cf}\p{Mn}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);

/** This is the name that the device's owner last played under. It is empty until they give one. */
export const myName = stored("name", "");

/** Lists the bots' names in this language that nobody at the table has. */
export function botNames(taken: readonly string[]): string[] {
  const used = taken.map((name) => name.toLowerCase());
  return MARKS.map((index) => t(`lobby-bot-name-${index}`)).filter(
    (name) => !used.includes(name.toLowerCase()),
  );
}
