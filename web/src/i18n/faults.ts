/** Words an edition's faults and warnings. Their messages are fetched only by a screen that shows them. */

import type { Fault } from "../transport";
import { loadWords } from "./language";
import { has, t } from "./translate";

const WORDS = import.meta.glob<string>("./*/faults/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

export const loadFaultWords = () => loadWords(WORDS);

/** A code that this client has no words for is shown in the server's English. */
export function sayFault({ code, data, message }: Fault): string {
  if (!has(`fault-${code}`)) return message ?? code;
  const said = t(`fault-${code}`, data);
  return "near" in data ? `${said} ${t("fault-near", data)}` : said;
}

/** Names the line, row or cell of the file, or gives "" for a fault that has none. */
export function sayPlace({ place }: Fault): string {
  const [unit, at = ""] = place.split(" ");
  return has(`fault-place-${unit}`) ? t(`fault-place-${unit}`, { at: Number(at) || at }) : place;
}
