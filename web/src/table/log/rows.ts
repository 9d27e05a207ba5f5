/** Chooses the lines that the log shows. */

import type { LogEntry } from "../../transport";
import type { Snapshot } from "../snapshot";
import { withoutRepeatedTime, withoutUndone } from "./entries";
import { cashChanges, type Line, wordsOf } from "./lines";

export type Row = Line & { undone: boolean };

/** Takes so many entries from the start of the log, or from its end. */
export interface Part {
  count: number;
  from: "start" | "end";
}

export interface Excerpt {
  rows: Row[];
  /** This is true if entries were left out. */
  partial: boolean;
}

/** Lists one player's money. `before` is their cash before the first row, and `after` after the last. */
export interface Statement extends Excerpt {
  before: number;
  after: number;
}

function take(entries: LogEntry[], { count, from }: Part): LogEntry[] {
  return from === "start" ? entries.slice(0, count) : entries.slice(-count);
}

/** Gives every line. One of a move that a banker took back is marked, and changes no cash. */
export function excerptOf(snapshot: Snapshot, log: readonly LogEntry[], part: Part): Excerpt {
  const all = withoutRepeatedTime(log);
  const takenBack = new Set(all.map(({ undoes }) => undoes));
  const rows = take(all, part).flatMap((entry): Row[] => {
    const lines = wordsOf(snapshot, entry);
    if (!takenBack.has(entry.seq)) return lines.map((line) => ({ ...line, undone: false }));
    return lines.filter(({ heading }) => !heading).map((line) => ({ ...line, changes: [], undone: true }));
  });
  return { rows, partial: all.length > part.count };
}

/** Gives the lines that changed one seat's cash. `log` must reach back to the start of the game. */
export function statementOf(
  snapshot: Snapshot,
  log: readonly LogEntry[],
  part: Part,
  seat: number,
): Statement {
  const changeIn = ({ cash, events }: LogEntry) => (cash?.[seat] ?? 0) + (cashChanges(events)[seat] ?? 0);
  const concerns = ({ cash, events }: LogEntry) => cash || cashChanges(events)[seat] !== undefined;
  const all = withoutUndone(log).filter(concerns);
  const shown = take(all, part);
  const earlier = part.from === "start" ? [] : all.slice(0, all.length - shown.length);
  const before = earlier.reduce((sum, entry) => sum + changeIn(entry), 0);
  const rows = shown
    .flatMap((entry) => wordsOf(snapshot, entry))
    .filter(({ changes }) => changes[seat])
    .map((line) => ({ ...line, undone: false }));
  const after = rows.reduce((sum, { changes }) => sum + (changes[seat] ?? 0), before);
  return { rows, partial: all.length > shown.length, before, after };
}
