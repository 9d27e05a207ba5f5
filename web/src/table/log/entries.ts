import type { GameEvent, LogEntry } from "../../transport";

/** Leaves out a banker's undos, and the moves that they took back. */
export function withoutUndone(log: readonly LogEntry[]): LogEntry[] {
  const undone = new Set(log.map(({ undoes }) => undoes));
  return log.filter(({ seq, undoes }) => undoes === undefined && !undone.has(seq));
}

export function currentTurn(log: readonly LogEntry[]): GameEvent[] {
  const events = withoutUndone(log).flatMap((entry) => entry.events);
  return events.slice(events.findLastIndex(({ code }) => code === "turn_began") + 1);
}
