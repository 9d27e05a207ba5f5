import type { LogEntry, View } from "../../transport";
import { withoutUndone } from "../log/entries";

/** Gives the place of a player who is out, or null if the log does not reach back to their going out. */
export function placeOf(seat: number, view: View, log: readonly LogEntry[]): number | null {
  const gone = withoutUndone(log).flatMap(({ events }) => events.filter(({ code }) => code === "went_out"));
  const nth = gone.findIndex((event) => event.seat === seat);
  return nth < 0 ? null : view.players.filter(({ out }) => !out).length + gone.length - nth;
}
