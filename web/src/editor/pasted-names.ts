const NUMBERING = /^(?:[\d۰-۹٠-٩]+\s*(?:[.)\-–:]\s|[.)]|\t)|[-–•*])\s*/;

/** Reads one name from each line, or from between the commas of a single line. Bullets and numbering go. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n\u2028]+/);
  return (lines.length > 1 ? lines : text.split(/[,،;؛\t]/))
    .map((line) => line.replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "").trim())
    .map((line) => line.replace(NUMBERING, "").replace(/\s+/g, " "))
    .filter(Boolean);
}
