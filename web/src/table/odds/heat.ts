import type { Odds } from "../../live";
import type { Scene } from "../scene";

export interface Heat {
  /** The share of rolls that leave a token here. */
  chance: number;
  /** From 0 for the rarest square to 1 for the commonest. */
  warmth: number;
}

/** Prisoners count toward the Jail's chance but not its scale, where they would pale all the rest. */
export function heatOf({ edition }: Pick<Scene, "edition">, { squares, in_jail }: Odds): Heat[] {
  const jail = edition.squares.findIndex(({ kind }) => kind === "jail" || kind === "locker-room");
  const reached = squares.filter((chance) => chance > 0);
  const [least, most] = [Math.min(...reached), Math.max(...reached)];
  return squares.map((visits, index) => {
    const chance = visits + (index === jail ? in_jail : 0);
    return { chance, warmth: Math.max(0, Math.min(1, (chance - least) / (most - least || 1))) };
  });
}
