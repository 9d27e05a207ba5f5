const FACES = [1, 2, 3, 4, 5, 6];
/** Fair dice exceed this chi-square value, with five degrees of freedom, once in a hundred games. */
const RARE = 15.086;
/** The test means nothing until each face is expected five times. */
const FEWEST = 30;

export interface FaceCounts {
  dice: number;
  counts: number[];
  mean: number;
  expected: number;
  /** A face's count falls within this of `expected` about 19 times in 20. */
  margin: number;
  verdict: "few" | "usual" | "rare";
}

export function countFaces(dice: readonly number[]): FaceCounts {
  const counts = FACES.map((face) => dice.filter((die) => die === face).length);
  const expected = dice.length / 6;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return {
    dice: dice.length,
    counts,
    mean: dice.reduce((sum, die) => sum + die, 0) / Math.max(1, dice.length),
    expected,
    margin: 1.96 * Math.sqrt((expected * 5) / 6),
    verdict: dice.length < FEWEST ? "few" : chiSquare > RARE ? "rare" : "usual",
  };
}
