import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../session";
import { attempt, Button, Icon, type IconName } from "../ui";
import { ClaimSeat } from "./MoveSeat";
import type { TableProps } from "./props";

/** The player is not told of an outage that is shorter than this. */
const BRIEF_OUTAGE_MS = 700;

interface NoticeProps {
  name: string;
  icon: IconName;
  text: string;
  children?: ComponentChildren;
}

function Notice({ name, icon, text, children }: NoticeProps) {
  return (
    <div class="room-notice" data-notice={name}>
      <Icon name={icon} size={20} />
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

export function Offline({ session }: { session: Session }) {
  const offline = session.status.value === "offline";
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    if (!offline) return setLasting(false);
    const timer = setTimeout(() => setLasting(true), BRIEF_OUTAGE_MS);
    return () => clearTimeout(timer);
  }, [offline]);
  return offline && lasting ? <Notice name="offline" icon="warn" text={t("room-offline")} /> : null;
}

export function Paused({ session }: { session: Session }) {
  return (
    <Notice name="paused" icon="pause" text={t("room-paused")}>
      {session.seats.value.length > 0 && (
        <Button kind="primary" data-do="resume" onClick={() => attempt(session.aboutTable("resume"))}>
          {t("room-resume")}
        </Button>
      )}
    </Notice>
  );
}

function StandIn({ session, table }: TableProps) {
  const away = session.seats.value.filter((seat) => table.seats[seat]?.stand_in && inPlay(session, seat));
  if (away.length === 0) return null;
  const comeBack = () => Promise.all(away.map((seat) => attempt(session.aboutSeat("come_back", seat))));
  return (
    <Notice name="stand-in" icon="bot" text={t("room-stand-in")}>
      <Button kind="primary" data-do="come-back" onClick={comeBack}>
        {t("room-come-back")}
      </Button>
    </Notice>
  );
}

export const inPlay = (session: Session, seat: number) => session.view.value?.players[seat]?.out === false;

export function VoteButton({ session, table, seat }: TableProps & { seat: number }) {
  const votes = table.seats[seat]?.votes ?? [];
  if (session.seats.value.some((mine) => votes.includes(mine))) {
    return <small class="room-voted">{t("room-voted", { count: votes.length })}</small>;
  }
  return (
    <Button data-do="vote" onClick={() => attempt(session.aboutSeat("vote", seat))}>
      {t("room-vote")}
    </Button>
  );
}

/** Offers a vote only about someone whom the game is waiting for. The People sheet offers the others. */
function Vote({ session, table }: TableProps) {
  const mine = session.seats.value;
  const seat = session.view.value?.waiting.find((each) => table.seats[each]?.votable && !mine.includes(each));
  const info = table.seats[seat ?? -1];
  if (seat === undefined || !info || info.stand_in) return null;
  return (
    <Notice name="vote" icon="clock" text={t(info.online ? "room-slow" : "room-gone", { name: info.name })}>
      <VoteButton session={session} table={table} seat={seat} />
    </Notice>
  );
}

function Watching({ session }: { session: Session }) {
  const [claiming, setClaiming] = useState(false);
  return (
    <Notice name="watching" icon="eye" text={t("room-watching")}>
      <Button kind="quiet" data-do="claim" onClick={() => setClaiming(true)}>
        {t("room-claim")}
      </Button>
      {claiming && <ClaimSeat session={session} onClose={() => setClaiming(false)} />}
    </Notice>
  );
}

function Delays({ session, table }: TableProps) {
  if (table.paused) return <Paused session={session} />;
  if (session.seats.value.length === 0) return null;
  return (
    <>
      <StandIn session={session} table={table} />
      <Vote session={session} table={table} />
    </>
  );
}

/** Says what keeps the game from going on, with a button that deals with it. */
export function Notices({ session, table }: TableProps) {
  const playing = table.phase === "playing";
  return (
    <div class="room-notices" aria-live="polite">
      <Offline session={session} />
      {playing && session.status.value === "online" && <Delays session={session} table={table} />}
      {playing && session.seats.value.length === 0 && <Watching session={session} />}
    </div>
  );
}
