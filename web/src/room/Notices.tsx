import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../session";
import { attempt, Button, Icon, type IconName } from "../ui";
import { ClaimSeat } from "./MoveSeat";
import type { AtTable } from "./props";

/** A connection that mends itself sooner than this is not worth a word. */
const BLINK_MS = 700;

interface StripProps {
  name: string;
  icon: IconName;
  text: string;
  children?: ComponentChildren;
}

function Strip({ name, icon, text, children }: StripProps) {
  return (
    <div class="room-strip" data-notice={name}>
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
    const timer = setTimeout(() => setLasting(true), BLINK_MS);
    return () => clearTimeout(timer);
  }, [offline]);
  return offline && lasting ? <Strip name="offline" icon="warn" text={t("room-offline")} /> : null;
}

export function Paused({ session }: { session: Session }) {
  return (
    <Strip name="paused" icon="pause" text={t("room-paused")}>
      {session.seats.value.length > 0 && (
        <Button kind="primary" data-do="resume" onClick={() => attempt(session.aboutTable("resume"))}>
          {t("room-resume")}
        </Button>
      )}
    </Strip>
  );
}

function StandIn({ session, table }: AtTable) {
  const away = session.seats.value.filter((seat) => table.seats[seat]?.stand_in && inPlay(session, seat));
  if (away.length === 0) return null;
  const comeBack = () => Promise.all(away.map((seat) => attempt(session.aboutSeat("come_back", seat))));
  return (
    <Strip name="stand-in" icon="bot" text={t("room-stand-in")}>
      <Button kind="primary" data-do="come-back" onClick={comeBack}>
        {t("room-come-back")}
      </Button>
    </Strip>
  );
}

export const inPlay = (session: Session, seat: number) => session.view.value?.players[seat]?.out === false;

export function VoteButton({ session, table, seat }: AtTable & { seat: number }) {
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

/** Asks only about someone that the game is waiting for; the menu has the others. */
function Vote({ session, table }: AtTable) {
  const mine = session.seats.value;
  const seat = session.view.value?.waiting.find((each) => table.seats[each]?.votable && !mine.includes(each));
  const info = table.seats[seat ?? -1];
  if (seat === undefined || !info || info.stand_in) return null;
  return (
    <Strip name="vote" icon="clock" text={t(info.online ? "room-slow" : "room-gone", { name: info.name })}>
      <VoteButton session={session} table={table} seat={seat} />
    </Strip>
  );
}

function Watching({ session }: { session: Session }) {
  const [claiming, setClaiming] = useState(false);
  return (
    <Strip name="watching" icon="eye" text={t("room-watching")}>
      <Button kind="quiet" data-do="claim" onClick={() => setClaiming(true)}>
        {t("room-claim")}
      </Button>
      {claiming && <ClaimSeat session={session} onClose={() => setClaiming(false)} />}
    </Strip>
  );
}

function Holdups({ session, table }: AtTable) {
  if (table.paused) return <Paused session={session} />;
  if (session.seats.value.length === 0) return null;
  return (
    <>
      <StandIn session={session} table={table} />
      <Vote session={session} table={table} />
    </>
  );
}

/** Whatever keeps the game from going on as usual, each with its remedy. */
export function Notices({ session, table }: AtTable) {
  const playing = table.phase === "playing";
  return (
    <div class="room-notices" aria-live="polite">
      <Offline session={session} />
      {playing && session.status.value === "online" && <Holdups session={session} table={table} />}
      {playing && session.seats.value.length === 0 && <Watching session={session} />}
    </div>
  );
}
