/** Works out what a square has room to show, in pixels. */

import { type Fitted, fit, type Measure } from "./fit-text";

export interface Face {
  across: number;
  down: number;
  /** The font sizes of the name and of the figure. */
  nameSize: number;
  figureSize: number;
  /** Each small picture, such as the owner's token, is this wide and high. */
  markSize: number;
}

export interface Contents {
  /** The first of these names that fits well is shown, or else the last. A square may have none. */
  names: string[];
  /** These are the sizes of the pictures that are always shown. */
  marks: number[];
  /** The figure is a rent or a price, or is empty. */
  figure: string;
  hasKit: boolean;
}

export interface Arranged {
  name: Fitted | null;
  figure: "beside" | "below" | null;
  kit: boolean;
}

const GAP = 1;
const LINE = 1.1;
const FLAT_NAME_SIZE = 8;

/** On a board of many squares, those at the sides are too low for a name above a picture. */
export const isFlat = ({ down, nameSize, markSize }: Face) => down < LINE * nameSize + markSize;

function bestName(names: string[], width: number, height: number, size: number, measure: Measure) {
  const tried = names.map((name) => fit(name, { width, height, size }, measure));
  return tried.find((name) => name.whole && name.size > 0.9 * size) ?? tried.at(-1) ?? null;
}

/** The owner's token matters most, then the name, then the figure, and the kit least. */
export function arrange(face: Face, { names, marks, figure, hasKit }: Contents, measure: Measure): Arranged {
  const { across, down, nameSize, figureSize, markSize } = face;
  const marksWidth = marks.reduce((sum, size) => sum + size + GAP, 0);
  const figureWidth = figure ? measure(figure) * figureSize : 0;
  const fitsBeside = marksWidth + figureWidth <= across;
  if (isFlat(face)) {
    const name = bestName(names, across - marksWidth, down, FLAT_NAME_SIZE, measure);
    return { name, figure: figure && !name && fitsBeside ? "beside" : null, kit: false };
  }
  const figureHeight = figure ? LINE * figureSize : 0;
  const marksHeight = Math.max(hasKit ? markSize : 0, ...marks);
  const heightAboveTwoRows = down - marksHeight - figureHeight;
  const above = bestName(names, across, heightAboveTwoRows, nameSize, measure);
  const aboveOneRow = bestName(names, across, down - Math.max(marksHeight, figureHeight), nameSize, measure);
  const fitsBelow = figureWidth <= across && heightAboveTwoRows >= (above ? 0.9 * LINE * nameSize : 0);
  const nameSuffers =
    above && aboveOneRow && (above.size < aboveOneRow.size || above.whole < aboveOneRow.whole);
  const prefersBelow = down > across && !nameSuffers;
  const below = figure !== "" && fitsBelow && (prefersBelow || !fitsBeside);
  const beside = figure !== "" && !below && fitsBeside;
  return {
    name: below ? above : aboveOneRow,
    figure: below ? "below" : beside ? "beside" : null,
    kit: hasKit && marksWidth + markSize + (beside ? figureWidth + GAP : 0) <= across + GAP,
  };
}
