import type { Odds } from "../../transport";
import type { Snapshot } from "../snapshot";

export interface Heat {
  /** This share of rolls leaves a token on the square. */
  chance: number;
  /** This runs from 0 for the least visited deed to 1 for the most visited. */
  intensity: number;
}

/**
 * The scale spans the deeds, since those are what a player compares. Rolls in Jail count toward its
 * square.
 */
export function heatOf({ edition }: Pick<Snapshot, "edition">, { squares, in_jail }: Odds): Heat[] {
  const jail = edition.squares.findIndex(({ kind }) => kind === "jail" || kind === "locker-room");
  const deeds = squares.filter((_, index) => edition.squares[index]?.price !== undefined);
  const [least, most] = [Math.min(...deeds), Math.max(...deeds)];
  return squares.map((visits, index) => {
    const chance = visits + (index === jail ? in_jail : 0);
    return { chance, intensity: Math.max(0, Math.min(1, (chance - least) / (most - least || 1))) };
  });
}
