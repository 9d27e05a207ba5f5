/** Fits a square's name into its few pixels: wrapped, then smaller, and only then cut short. */

export interface Room {
  width: number;
  lines: number;
  size: number;
}

export interface Fitted {
  lines: string[];
  size: number;
}

/** A text's width at a font size of 1. */
export type Measure = (text: string) => number;

const SMALLEST = 7;

function wrapped(words: string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function shortened(line: string, width: number, measure: Measure): string {
  if (measure(line) <= width) return line;
  const letters = [...line];
  while (letters.length > 1 && measure(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("")}…`;
}

export function fit(name: string, room: Room, measure: Measure): Fitted {
  const words = name.split(/\s+/);
  const smallest = Math.min(room.size, Math.max(SMALLEST, room.size * 0.7));
  for (let size = room.size; size >= smallest; size -= 0.25) {
    const lines = wrapped(words, room.width / size, measure);
    const fits = lines.every((line) => measure(line) * size <= room.width);
    if (fits && lines.length <= room.lines) return { lines, size };
  }
  const width = room.width / smallest;
  const lines = wrapped(words, width, measure).slice(0, room.lines);
  return { lines: lines.map((line) => shortened(line, width, measure)), size: smallest };
}
