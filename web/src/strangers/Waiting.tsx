import { useLayoutEffect, useState } from "preact/hooks";
import { boardTitle } from "../app/catalog";
import { Page } from "../app/Page";
import { navigate } from "../app/router";
import { formatNumber, t } from "../i18n";
import { SeatLabel } from "../lobby/SeatLabel";
import { EditSeat } from "../lobby/Seats";
import { ChatButton } from "../room/Chat";
import { Offline } from "../room/Notices";
import type { SeatProps, TableProps } from "../room/props";
import type { Session } from "../session";
import { Arch, Button, Icon } from "../ui";
import { PlayNowButton } from "./PlayNowButton";
import { stopWaiting } from "./play-now";
import { withWords } from "./words";

const TICK_MS = 250;

function Countdown({ startsIn }: { startsIn: number }) {
  const [left, setLeft] = useState(startsIn);
  useLayoutEffect(() => {
    const began = performance.now();
    setLeft(startsIn);
    const timer = setInterval(() => setLeft(startsIn - (performance.now() - began) / 1000), TICK_MS);
    return () => clearInterval(timer);
  }, [startsIn]);
  return (
    <p class="open-countdown" role="timer">
      <strong>{formatNumber(Math.max(0, Math.ceil(left)))}</strong>
      {t(left > 0 ? "open-seconds-left" : "open-starting")}
    </p>
  );
}

function Seat(props: SeatProps) {
  const [editing, setEditing] = useState(false);
  return (
    <li class="lobby-seat" data-seat={props.seat}>
      <SeatLabel {...props} />
      {props.session.seats.value.includes(props.seat) && (
        <Button kind="quiet" data-do="edit-seat" onClick={() => setEditing(true)}>
          {t("lobby-edit")}
        </Button>
      )}
      {editing && <EditSeat {...props} onClose={() => setEditing(false)} />}
    </li>
  );
}

/** Whoever goes to another page stops waiting. A reload unmounts nothing, and so keeps the seat. */
function useSeatWhileShown(session: Session): void {
  useLayoutEffect(
    () => () => {
      const table = session.table.peek();
      const seat = table?.seats[session.seats.peek()[0] ?? -1];
      if (seat && table?.phase === "lobby") stopWaiting(table.id, seat.id);
    },
    [session],
  );
}

/** Shows the lobby of "Play now", which has no host and starts by itself. */
function Waiting({ session, table }: TableProps) {
  useSeatWhileShown(session);
  const { starts_in = 0, seats = 0 } = table.play_now ?? {};
  const seated = session.seats.value.length > 0;
  const title = t(seated ? "open-waiting" : "open-play-now");
  const heading = (
    <>
      <h1>{title}</h1>
      <small>{boardTitle(table.game, session.edition.value?.name)}</small>
    </>
  );
  const hero = (
    <div class="lobby-arch">
      <Arch heading={heading}>
        {seated ? <Countdown startsIn={starts_in} /> : <p role="status">{t("open-not-waiting")}</p>}
      </Arch>
    </div>
  );
  const goTo = (id: string) =>
    id === table.id ? session.reconnect() : navigate(`/t/${id}`, { replace: true });
  const leave = ({ detail }: MouseEvent) => detail < 2 && navigate("/", { replace: true });
  const footer = seated ? (
    <Button main icon="exit" data-do="leave" onClick={leave}>
      {t("open-leave")}
    </Button>
  ) : (
    <PlayNowButton edition={table.settings.edition} onSeated={goTo} />
  );
  return (
    <Page
      screen="waiting"
      title={title}
      game={table.game}
      tools={<ChatButton session={session} />}
      hero={hero}
      footer={footer}
    >
      <Offline session={session} />
      <ul class="rows" aria-live="polite">
        {table.seats.map((info, seat) => (
          <Seat key={info.id} {...{ session, table, seat, info }} />
        ))}
        {Array.from({ length: seats - table.seats.length }, (_, nth) => (
          <li key={`free-${nth}`} class="lobby-seat muted">
            <Icon name="bot" />
            <small class="lobby-who">{t("open-free-seat")}</small>
          </li>
        ))}
      </ul>
      <p class="lobby-aside">{t("open-rules", { seconds: table.settings.decision_seconds ?? 0 })}</p>
    </Page>
  );
}

export const load = () => withWords(Waiting);
