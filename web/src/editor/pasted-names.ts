import { parseWhole } from "../i18n";

const COUNT = /^([\d۰-۹٠-٩]+)[\s.)\-–ـ_:،]+/;
const NUMBERING = /^(?:[\d۰-۹٠-٩]+\s*(?:[.)\-–:]\s|[.)]|\t)|[-–•*])\s*/;

/** Reads one name from each line, or from between the commas of a single line. Bullets and numbering go. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n\u2028]+/);
  const names = (lines.length > 1 ? lines : text.split(/[,،;؛\t]/))
    .map((line) => line.replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "").trim())
    .filter(Boolean);
  // A name may begin with a number, but a list that counts from 1 is numbered, however it marks that.
  const counts =
    names.length > 1 && names.every((name, nth) => parseWhole(COUNT.exec(name)?.[1] ?? "") === nth + 1);
  return names
    .map((line) => line.replace(counts ? COUNT : NUMBERING, "").replace(/\s+/g, " "))
    .filter(Boolean);
}
