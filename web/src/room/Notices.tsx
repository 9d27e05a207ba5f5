import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasUnsealedDice } from "../fair/unsealed";
import { formatList, t } from "../i18n";
import type { Session } from "../session";
import { useController } from "../table";
import { attempt, Button, Icon, type IconName, SeatMark } from "../ui";
import { ClaimSeat } from "./ClaimSeat";
import type { TableProps } from "./props";
import { isVoteOpen, sayVotes, VoteButton } from "./Vote";

/** The player is not told of an outage that is shorter than this. */
const BRIEF_OUTAGE_MS = 700;

interface NoticeProps {
  name: string;
  icon: IconName;
  text: string;
  /** This smaller line goes under the text. */
  note?: string;
  children?: ComponentChildren;
}

function Notice({ name, icon, text, note, children }: NoticeProps) {
  return (
    <div class="room-notice" data-notice={name}>
      <Icon name={icon} size={20} />
      <p role="status">
        {text} {note && <small>{note}</small>}
      </p>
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
  if (session.table.value?.round) return <Notice name="paused" icon="pause" text={t("room-cup-paused")} />;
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
  const away = session.seats.value.filter((seat) => table.seats[seat]?.stand_in && session.isStillIn(seat));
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

/** Shows the vote about someone whom the game is waiting for. The People sheet has the other votes. */
export function Vote({ session, table }: TableProps) {
  const others = session.view.value?.waiting.filter((seat) => !session.seats.value.includes(seat)) ?? [];
  const [seat, info] =
    [...table.seats.entries()].find(([each, about]) => others.includes(each) && isVoteOpen(about)) ?? [];
  if (seat === undefined || !info) return null;
  const text = t(info.online ? "room-slow" : "room-gone", { name: info.name });
  return (
    <Notice name="vote" icon="clock" text={text} note={sayVotes(table, info)}>
      <VoteButton session={session} table={table} seat={seat} info={info} />
    </Notice>
  );
}

/** Everyone is told of a code for someone else's seat, so that no seat changes hands unseen. */
export function CodesGiven({ table }: Pick<TableProps, "table">) {
  const names = table.seats.filter(({ code_given }) => code_given).map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <Notice
      name="code-given"
      icon="key"
      text={t("room-code-given", { names: formatList(names), count: names.length })}
    />
  );
}

function PlayingFor({ session, table }: TableProps) {
  const info = table.seats[session.playingFor.value ?? -1];
  const controller = useController();
  if (!info) return null;
  return (
    <Notice name="playing-for" icon="bank" text={t("banker-playing-for", { name: info.name })}>
      <Button kind="quiet" data-do="own-seat" onClick={() => controller.handTo(session.ownSeat ?? 0)}>
        {t("banker-own-seat")}
      </Button>
    </Notice>
  );
}

/** On a shared device, says whose cash and deeds the buttons would use. */
function Holder({ session }: { session: Session }) {
  const { me, snapshot } = useController();
  const seats = session.seats.value;
  if (me === null || seats.length < 2 || !seats.includes(me)) return null;
  return (
    <p class="room-holder" data-holder={me}>
      <SeatMark mark={snapshot.mark(me)} size={14} />
      <span>{t("room-holder", { name: snapshot.name(me) })}</span>
    </p>
  );
}

function Watching({ session, table }: TableProps) {
  const note = `${t("room-watching-note")} ${hasUnsealedDice(table) ? t("device-moved-mark") : ""}`;
  const [claiming, setClaiming] = useState(false);
  if (table.round) return <Notice name="watching" icon="eye" text={t("room-watching")} />;
  return (
    <Notice name="watching" icon="eye" text={t("room-watching")} note={note}>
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
      <PlayingFor session={session} table={table} />
    </>
  );
}

/** Says what keeps the game from going on, with a button that deals with it. */
export function Notices({ session, table }: TableProps) {
  const playing = table.phase === "playing";
  return (
    <div class="room-notices" aria-live="polite">
      {playing && <Holder session={session} />}
      <Offline session={session} />
      {playing && session.status.value === "online" && <Delays session={session} table={table} />}
      {playing && <CodesGiven table={table} />}
      {playing && session.seats.value.length === 0 && <Watching session={session} table={table} />}
    </div>
  );
}
