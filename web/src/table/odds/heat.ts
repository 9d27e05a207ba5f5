import type { Odds } from "../../transport";
import type { Scene } from "../scene";

export interface Heat {
  /** The share of rolls that leave a token here. */
  chance: number;
  /** From 0 for the rarest deed to 1 for the commonest. */
  warmth: number;
}

/** The scale spans the deeds, which are what a player compares. Prisoners count toward the Jail. */
export function heatOf({ edition }: Pick<Scene, "edition">, { squares, in_jail }: Odds): Heat[] {
  const jail = edition.squares.findIndex(({ kind }) => kind === "jail" || kind === "locker-room");
  const deeds = squares.filter((_, index) => edition.squares[index]?.price !== undefined);
  const [least, most] = [Math.min(...deeds), Math.max(...deeds)];
  return squares.map((visits, index) => {
    const chance = visits + (index === jail ? in_jail : 0);
    return { chance, warmth: Math.max(0, Math.min(1, (chance - least) / (most - least || 1))) };
  });
}
