import { signal } from "@preact/signals";

const SAMPLE_SIZE = 100;
const widths = signal(new Map<string, number>());
const canvas = document.createElement("canvas").getContext("2d");

// Whatever was measured in the fallback font is wrong once ours arrives.
document.fonts.addEventListener("loadingdone", () => {
  widths.value = new Map();
});

/** Gives the width of a name on the board, at a font size of 1. */
export function measure(text: string): number {
  const known = widths.value;
  if (!known.has(text) && canvas) {
    canvas.font = `600 ${SAMPLE_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
    known.set(text, canvas.measureText(text).width / SAMPLE_SIZE);
  }
  return known.get(text) ?? 0;
}
