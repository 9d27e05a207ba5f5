import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../session";
import type { TableInfo } from "../transport";
import { notify } from "../ui";

interface Seating {
  table: TableInfo | null;
  seats: number[];
}

function changeBetween(before: Seating, { table, seats }: Seating): string | null {
  if (!before.table || !table) return null;
  if (seats.length === 0 && before.seats.length > 0) {
    return t(table.seats.length < before.table.seats.length ? "room-unseated" : "room-seat-moved");
  }
  if (table.rematch && !before.table.rematch) return t("room-rematch-open");
  // Seats move up and get new names in a lobby, so only a change of both is a change of host.
  const [was, is] = [before.table.seats[before.table.host ?? -1], table.seats[table.host ?? -1]];
  if (!was || !is || was.mark === is.mark || was.name === is.name) return null;
  const mine = seats.includes(table.host ?? -1);
  return mine ? t("room-you-host") : t("room-new-host", { name: is.name });
}

/** Tells the player when they lose their seat, the host changes or a rematch opens. */
export function useTableToasts(session: Session): void {
  useEffect(() => {
    let before: Seating = { table: null, seats: [] };
    return effect(() => {
      const now = { table: session.table.value, seats: session.seats.value };
      const change = changeBetween(before, now);
      before = now;
      if (change) notify(change);
    });
  }, [session]);
}
