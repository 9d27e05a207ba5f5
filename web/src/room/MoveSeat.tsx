import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Sheet, useLoaded } from "../ui";
import type { TableProps, TableSheetProps } from "./props";
import { RematchSeat } from "./RematchSeat";
import { SeatCode } from "./SeatCode";

function OwnCode({ session, table, who }: TableProps & { who: number }) {
  const [code] = useLoaded(() => session.moveSeat(who));
  return <SeatCode table={table} code={code} />;
}

/** Shows the code for one of this device's seats, and closes once that seat has gone. */
export function MoveSeat({ session, table, onClose }: TableSheetProps) {
  const [who, setWho] = useState(table.seats[session.ownSeat ?? -1]?.id ?? null);
  const mine = table.seats.filter((_, seat) => session.seats.value.includes(seat));
  const info = mine.find(({ id }) => id === who);
  useEffect(() => {
    if (!info) onClose();
  });
  if (!info) return null;
  return (
    <Sheet title={t("room-move")} onClose={onClose}>
      <RematchSeat table={table} />
      {mine.length > 1 && (
        <select
          class="field"
          name="who"
          aria-label={t("room-move-whose")}
          value={info.id}
          onChange={(event) => setWho(Number(event.currentTarget.value))}
        >
          {mine.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <OwnCode key={info.id} session={session} table={table} who={info.id} />
      <small class="muted">{t("room-move-note", { name: info.name })}</small>
    </Sheet>
  );
}
