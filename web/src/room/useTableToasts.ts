import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../session";
import type { SeatInfo, TableInfo } from "../transport";
import { notify } from "../ui";

interface Seating {
  table: TableInfo | null;
  seats: number[];
}

function changeBetween({ table: earlier, seats: held }: Seating, { table, seats }: Seating): string | null {
  if (!earlier || !table) return null;
  const now = (was?: SeatInfo) => table.seats.find(({ id }) => id === was?.id);
  if (seats.length === 0 && held.length > 0) {
    return t(held.some((seat) => now(earlier.seats[seat])) ? "room-seat-moved" : "room-unseated");
  }
  const taken = now(earlier.seats.find((was) => (now(was)?.taken_over ?? 0) > was.taken_over));
  if (taken) {
    return t(seats.includes(table.seats.indexOf(taken)) ? "room-you-took-over" : "room-taken-over", {
      name: taken.name,
    });
  }
  if (table.rematch && !earlier.rematch) return t("room-rematch-open");
  const [was, is] = [earlier.seats[earlier.host ?? -1], table.seats[table.host ?? -1]];
  if (!was || !is || was.id === is.id) return null;
  return seats.includes(table.host ?? -1) ? t("room-you-host") : t("room-new-host", { name: is.name });
}

/** Tells the player when a seat changes hands, the host changes or a rematch opens. */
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
