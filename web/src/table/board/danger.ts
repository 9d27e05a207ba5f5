import type { Landing } from "../../transport";
import type { Snapshot } from "../snapshot";

/** A square that a roll can reach is one of these to the player who rolls. */
export type Danger = "steep" | "costly" | "held" | "gain" | "sale" | "safe";

/** A payment is steep from this share of the player's cash. */
const STEEP = 1 / 3;

export function dangerOf(snapshot: Snapshot, { square, cash, held }: Landing): Danger {
  if (cash < 0) return -cash >= STEEP * snapshot.player(snapshot.view.turn).cash ? "steep" : "costly";
  if (held) return "held";
  if (cash > 0) return "gain";
  return snapshot.deed(square)?.owner === null ? "sale" : "safe";
}
