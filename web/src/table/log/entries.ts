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

/**
 * Once time has been called, an undo takes back the call and a move, and calls time again. This
 * leaves out the first call and its undo, so that the log shows one move taken back.
 */
export function withoutRepeatedTime(log: readonly LogEntry[]): LogEntry[] {
  const calls = new Set(log.filter(({ action }) => action === "time").map(({ seq }) => seq));
  const hidden = new Set(
    log.flatMap(({ seq, undoes }, nth) => {
      const repeated = log[nth + 1]?.undoes !== undefined && log[nth + 2]?.action === "time";
      return undoes !== undefined && calls.has(undoes) && repeated ? [seq, undoes] : [];
    }),
  );
  return log.filter(({ seq }) => !hidden.has(seq));
}
