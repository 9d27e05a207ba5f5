import type { GameEvent, LogEntry } from "../../transport";

/** The entries that still stand: without a banker's undos, or the moves that they took back. */
export function standing(log: readonly LogEntry[]): LogEntry[] {
  const undone = new Set(log.map(({ undoes }) => undoes));
  return log.filter(({ seq, undoes }) => undoes === undefined && !undone.has(seq));
}

export function currentTurn(log: readonly LogEntry[]): GameEvent[] {
  const events = standing(log).flatMap((entry) => entry.events);
  return events.slice(events.findLastIndex(({ code }) => code === "turn_began") + 1);
}
