import { t } from "../i18n";
import { JoinCodes, LinkBox } from "../lobby/Invite";
import { SeatLabel } from "../lobby/Seats";
import type { SeatInfo } from "../transport";
import { attempt, Button, Sheet } from "../ui";
import { inPlay, VoteButton } from "./Notices";
import type { TableProps, TableSheetProps } from "./props";

function SeatAction({ session, table, seat, info }: TableProps & { seat: number; info: SeatInfo }) {
  const mine = session.seats.value;
  if (info.bot || mine.length === 0 || mine.includes(seat) || table.phase !== "playing") return null;
  if (info.votable && !info.stand_in && inPlay(session, seat)) {
    return <VoteButton session={session} table={table} seat={seat} />;
  }
  if (!session.isHost.value || !info.online) return null;
  return (
    <Button kind="quiet" data-do="make-host" onClick={() => attempt(session.aboutSeat("make_host", seat))}>
      {t("room-make-host")}
    </Button>
  );
}

/** Lists who is at the table, and shows how to invite spectators. */
export function People({ session, table, onClose }: TableSheetProps) {
  return (
    <Sheet title={t("room-people")} onClose={onClose}>
      <ul class="rows">
        {table.seats.map((info, seat) => (
          <li key={info.mark} class="lobby-seat" data-seat={seat}>
            <SeatLabel session={session} table={table} seat={seat} info={info}>
              {info.stand_in && <span class="chip">{t("room-has-stand-in")}</span>}
              {!info.bot && !info.online && <span class="chip">{t("room-away")}</span>}
            </SeatLabel>
            <SeatAction session={session} table={table} seat={seat} info={info} />
          </li>
        ))}
      </ul>
      <p class="muted">{t("room-spectators", { count: table.spectators })}</p>
      <JoinCodes table={table} />
      <LinkBox link={table.link} />
    </Sheet>
  );
}
