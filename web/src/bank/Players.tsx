import { useState } from "preact/hooks";
import { mostPlayers } from "../app/catalog";
import { t } from "../i18n";
import { JoinCodes, LinkBox } from "../lobby/Invite";
import { linkOf } from "../lobby/links";
import { myName } from "../lobby/names";
import { SeatForm } from "../lobby/SeatForm";
import { SeatLabel } from "../lobby/SeatLabel";
import { ClaimSeat } from "../room/ClaimSeat";
import { GiveSeat } from "../room/GiveSeat";
import { HostAction } from "../room/HostAction";
import { MoveSeat } from "../room/MoveSeat";
import type { TableProps } from "../room/props";
import { isOnDevice } from "../transport";
import { attempt, Button, IconButton, Row, Sheet } from "../ui";
import { type BankProps, isHere } from "./props";

export function Invite({ table }: Pick<TableProps, "table">) {
  return (
    <section class="stack bank-invite">
      <p>{t("bank-invite")}</p>
      <JoinCodes table={table} bare />
      <LinkBox link={linkOf(table)} />
    </section>
  );
}

/** Seats someone on this device, with the starting cash. */
function Arrival({ session, table, bank }: BankProps) {
  if (table.seats.length >= mostPlayers()) return <p class="muted">{t("error-table_full")}</p>;
  const first = session.seats.value.length === 0;
  return (
    <SeatForm
      table={table}
      label={t(first ? "bank-your-name" : "bank-add-player")}
      name={first ? myName.value : ""}
      action={t("bank-join", { cash: bank.cash })}
      ifTaken={first ? t("lobby-name-yours", { button: t("room-claim") }) : undefined}
      onSubmit={(name, mark) => session.join(name, mark)}
    />
  );
}

/** Offers a device with no seat a new one, or the one that it has lost. */
export function Newcomer(props: BankProps) {
  const [claiming, setClaiming] = useState(false);
  return (
    <>
      <Arrival {...props} />
      <Button kind="quiet" data-do="claim" onClick={() => setClaiming(true)}>
        {t("room-claim")}
      </Button>
      {claiming && <ClaimSeat session={props.session} onClose={() => setClaiming(false)} />}
    </>
  );
}

/** Adds and removes players, and passes seats between devices. */
export function Players({ onClose, ...props }: BankProps & { onClose: () => void }) {
  const { session, table, bank } = props;
  const [giving, setGiving] = useState<number | null>(null);
  const [moving, setMoving] = useState(false);
  if (moving) return <MoveSeat {...props} onClose={() => setMoving(false)} />;
  if (giving !== null) return <GiveSeat {...props} who={giving} onClose={() => setGiving(null)} />;
  // A device keeps its last seat, or the bank would drop out of its list of games.
  const mayRemove = (who: number) =>
    bank.removable.includes(who) &&
    (isHere(props, who) ? session.seats.value.length > 1 : session.isHost.value);
  return (
    <Sheet title={t("room-people")} onClose={onClose}>
      <ul class="rows">
        {table.seats.map((info, seat) => (
          <li key={info.id} class="lobby-seat" data-seat={seat}>
            <SeatLabel {...{ session, table, seat, info }} />
            <HostAction {...{ session, table, seat, info }} onGive={setGiving} />
            {mayRemove(info.id) && (
              <IconButton
                icon="x"
                label={t("bank-remove", { name: info.name })}
                data-do="remove"
                onClick={(event) => event.detail < 2 && attempt(session.remove(info.id))}
              />
            )}
          </li>
        ))}
      </ul>
      <Arrival {...props} />
      {isOnDevice(table.id) ? (
        <p class="muted">{t("bank-only-here")}</p>
      ) : (
        <>
          <div class="rows">
            <Row name="move-seat" icon="phone" title={t("room-move")} onClick={() => setMoving(true)} />
          </div>
          <Invite table={table} />
        </>
      )}
    </Sheet>
  );
}
