/** Fits a name into a small box: it first wraps it, then shrinks it, and only then cuts it short. */

export interface Room {
  width: number;
  height: number;
  /** Fitting starts from this font size. */
  size: number;
}

export interface Fitted {
  lines: string[];
  size: number;
  whole: boolean;
}

/** Gives a text's width at a font size of 1. */
export type Measure = (text: string) => number;

export const LEADING = 1.15;
const SMALLEST = 7;
const MOST_LINES = 2;

function wrapped(words: string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const marked of words) {
    // A soft hyphen marks where a word that is too long may break.
    const word = marked.replaceAll("\u00ad", "");
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(longer) <= width) lines[lines.length - 1] = longer;
    else if (measure(word) <= width) lines.push(word);
    else lines.push(...marked.replaceAll("\u00ad", "-\n").split("\n"));
  }
  return lines;
}

function shortened(line: string, width: number, measure: Measure): string {
  if (measure(line) <= width) return line;
  const letters = [...line];
  while (letters.length > 1 && measure(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

export function fit(name: string, room: Room, measure: Measure): Fitted {
  const words = name.split(/\s+/);
  const smallest = Math.min(room.size, Math.max(SMALLEST, room.size * 0.7));
  const linesAt = (size: number) =>
    Math.max(1, Math.min(MOST_LINES, Math.floor(room.height / (size * LEADING))));
  for (let size = room.size; size >= smallest; size -= 0.25) {
    const lines = wrapped(words, room.width / size, measure);
    const fits = lines.every((line) => measure(line) * size <= room.width);
    if (fits && lines.length <= linesAt(size)) return { lines, size, whole: true };
  }
  const width = room.width / smallest;
  const lines = wrapped(words, width, measure);
  lines.push(lines.splice(linesAt(smallest) - 1).join(" "));
  return {
    lines: lines.filter(Boolean).map((line) => shortened(line, width, measure)),
    size: smallest,
    whole: false,
  };
}
