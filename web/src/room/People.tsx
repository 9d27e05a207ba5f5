import { useState } from "preact/hooks";
import { OnlyThisDevice } from "../device/OnlyThisDevice";
import { hasUnsealedDice } from "../fair/unsealed";
import { t } from "../i18n";
import { JoinCodes, LinkBox } from "../lobby/Invite";
import { linkOf } from "../lobby/links";
import { SeatLabel } from "../lobby/SeatLabel";
import { AmongStrangers } from "../strangers/screens";
import { isOnDevice } from "../transport";
import { Row, Sheet } from "../ui";
import { GiveSeat } from "./GiveSeat";
import { HostAction } from "./HostAction";
import { MoveSeat } from "./MoveSeat";
import type { SeatProps, TableProps, TableSheetProps } from "./props";
import { isVoteOpen, sayVotes, VoteButton } from "./Vote";

function Person({ onGive, ...props }: SeatProps & { onGive: (who: number) => void }) {
  const { session, table, seat, info } = props;
  return (
    <li class="lobby-seat room-person" data-seat={seat}>
      <SeatLabel {...props}>
        {info.stand_in && <span class="chip">{t("room-has-stand-in")}</span>}
        {!info.bot && !info.online && <span class="chip">{t("room-away")}</span>}
      </SeatLabel>
      <HostAction {...props} onGive={onGive} />
      {table.phase === "playing" && isVoteOpen(info) && session.isStillIn(seat) && (
        <div class="room-votes">
          <small class="muted">{sayVotes(table, info)}</small>
          <VoteButton {...props} />
        </div>
      )}
    </li>
  );
}

function Inviting({ session, table, onMove }: TableProps & { onMove: () => void }) {
  const playing = table.phase === "playing";
  return (
    <>
      {playing && session.seats.value.length > 1 && (
        <div class="rows">
          <Row name="move-seat" icon="phone" title={t("room-move")} onClick={onMove} />
        </div>
      )}
      {playing && session.isHost.value && (
        <small class="muted">{t("room-give-when", { button: t("room-give") })}</small>
      )}
      {hasUnsealedDice(table) && <small class="muted">{t("device-moved-mark")}</small>}
      <p class="muted">{t("room-spectators", { count: table.spectators })}</p>
      <JoinCodes table={table} />
      <LinkBox link={linkOf(table)} />
    </>
  );
}

/** Lists who is at the table, and shows how to invite spectators. */
export function People({ session, table, onClose }: TableSheetProps) {
  const [giving, setGiving] = useState<number | null>(null);
  const [moving, setMoving] = useState(false);
  if (moving) return <MoveSeat session={session} table={table} onClose={() => setMoving(false)} />;
  if (giving !== null)
    return <GiveSeat session={session} table={table} who={giving} onClose={() => setGiving(null)} />;
  return (
    <Sheet title={t("room-people")} onClose={onClose}>
      <ul class="rows">
        {table.seats.map((info, seat) => (
          <Person key={info.id} {...{ session, table, seat, info }} onGive={setGiving} />
        ))}
      </ul>
      {table.strangers && <AmongStrangers session={session} table={table} listing />}
      {isOnDevice(table.id) ? (
        <OnlyThisDevice />
      ) : (
        <Inviting session={session} table={table} onMove={() => setMoving(true)} />
      )}
    </Sheet>
  );
}
