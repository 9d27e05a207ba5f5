import { t } from "../i18n";
import { JoinCodes, LinkBox } from "../lobby/Invite";
import { Who } from "../lobby/Seats";
import type { SeatInfo } from "../transport";
import { attempt, Button, Sheet } from "../ui";
import { inPlay, VoteButton } from "./Notices";
import type { AtTable, InSheet } from "./props";

function Remedy({ session, table, seat, info }: AtTable & { seat: number; info: SeatInfo }) {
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

/** Who is at the table, and how to ask others to watch. */
export function People({ session, table, onClose }: InSheet) {
  return (
    <Sheet title={t("room-people")} onClose={onClose}>
      <ul class="rows">
        {table.seats.map((info, seat) => (
          <li key={info.mark} class="lobby-seat" data-seat={seat}>
            <Who session={session} table={table} seat={seat} info={info}>
              {info.stand_in && <span class="chip">{t("room-has-stand-in")}</span>}
              {!info.bot && !info.online && <span class="chip">{t("room-away")}</span>}
            </Who>
            <Remedy session={session} table={table} seat={seat} info={info} />
          </li>
        ))}
      </ul>
      <p class="muted">{t("room-spectators", { count: table.spectators })}</p>
      <JoinCodes table={table} />
      <LinkBox link={table.link} />
    </Sheet>
  );
}
