import type { LogEntry, State, View } from "../transport";

/** This is what the device showed before a state arrived. */
export interface Shown {
  seat: number | null;
  seats: number[];
  view?: View;
  log: LogEntry[];
  /** This is the `seq` of the banker's move that could be redone then. */
  undone?: number;
}

/**
 * Chooses the seat that the screen is for. A shared device turns to whoever is waited for, but only
 * when that changes, so a choice made by hand lasts. A banker's host must choose a seat that is not
 * their own, and is turned back to it only when a move that they made for it is undone.
 */
export function seatToShow(before: Shown, { table, seats, views, others = [], log }: State): number | null {
  const [view] = views;
  const waiting = view?.waiting ?? [];
  const playable = [...seats, ...others.map(({ seat }) => seat)];
  const kept = playable.includes(before.seat) ? before.seat : null;
  const waited = seats.filter((seat) => waiting.includes(seat));

  const undone = table.to_redo;
  const byHost = [...before.log, ...log].some(({ seq, by }) => seq === undone?.seq && by === "host");
  const mover = waiting.find((seat) => seat === undone?.seat && (byHost ? playable : seats).includes(seat));
  if (mover !== undefined && undone?.seq !== before.undone) return mover;

  const same =
    before.view?.decision === view?.decision &&
    `${before.view?.waiting} ${before.seats}` === `${waiting} ${seats}`;
  if (kept !== null && (same || waiting.includes(kept))) return kept;
  // A page that has just opened goes on from whoever moved last, as one that stayed open did.
  const last = kept ?? (table.to_undo ?? log.at(-1))?.seat ?? 0;
  return (
    waited.find((seat) => seat >= last) ??
    waited[0] ??
    seats.find((seat) => seat === last) ??
    seats[0] ??
    null
  );
}
