import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../session";
import type { TableInfo } from "../transport";
import { notify } from "../ui";

interface Standing {
  table: TableInfo | null;
  seats: number[];
}

function newsBetween(before: Standing, { table, seats }: Standing): string | null {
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

/** Says what happened to this device's place at the table while its owner was not looking. */
export function useRoomNews(session: Session): void {
  useEffect(() => {
    let before: Standing = { table: null, seats: [] };
    return effect(() => {
      const now = { table: session.table.value, seats: session.seats.value };
      const news = newsBetween(before, now);
      before = now;
      if (news) notify(news);
    });
  }, [session]);
}
