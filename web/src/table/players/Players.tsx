import { useRef } from "preact/hooks";
import { BotFace } from "../../characters/BotFace";
import { formatNumber, t } from "../../i18n";
import { Icon, SeatMark, useWidth } from "../../ui";
import { fit } from "../board/fit-text";
import { measure } from "../board/measure-text";
import { useController } from "../controller";
import { keyOf } from "../keyOf";
import { Cup, StarToken } from "../Symbols";
import type { Snapshot } from "../snapshot";
import { Notches } from "./Notches";
import "./players.css";

interface Props {
  snapshot: Snapshot;
  seat: number;
}

/** Lists what else is true of a player, such as being a bot or in Jail. */
export function statusOf(snapshot: Snapshot, seat: number): string[] {
  const { out, jail, benched } = snapshot.player(seat);
  const { bot, stand_in } = snapshot.seats[seat] ?? {};
  const facts = { you: seat === snapshot.you, bot, "stand-in": stand_in, out, jailed: jail, benched };
  return Object.entries(facts).flatMap(([fact, holds]) => (holds ? [t(`table-is-${fact}`)] : []));
}

function Cups({ snapshot, seat }: Props) {
  const { cups = [], stars = 0 } = snapshot.player(seat);
  const target = Math.max(snapshot.view.cups_to_win ?? 0, cups.length);
  return (
    <span
      class="player-cups"
      role="img"
      aria-label={t("table-cups-held", { count: cups.length, target, stars })}
    >
      {Array.from({ length: target }, (_, nth) => (
        <Cup key={nth} empty={nth >= cups.length} />
      ))}
      <b class="player-cup-count" data-none={cups.length === 0 || undefined}>
        {formatNumber(cups.length)}
        <Cup />
      </b>
      {stars > 0 && (
        <span class="player-stars">
          {formatNumber(stars)}
          <StarToken />
        </span>
      )}
    </span>
  );
}

/** Fits a name to its card. The `title` has the whole name, in case it is cut short. */
function Name({ name }: { name: string }) {
  const box = useRef<HTMLElement>(null);
  const width = useWidth(box);
  const size = width ? Number.parseFloat(getComputedStyle(box.current as Element).fontSize) : 0;
  const fitted = width ? fit(name, { width, height: 1.65 * size, size }, measure) : null;
  return (
    <span ref={box} class="player-fitted" title={name}>
      <bdi style={{ fontSize: `${fitted?.size}px` }}>{fitted?.lines.join("\n")}</bdi>
    </span>
  );
}

/** Cash of more characters than this is set smaller, to leave room for the badge beside it. */
const LONG_CASH = 7;

function Change({ seat }: { seat: number }) {
  const { snapshot, animator } = useController();
  const paid = animator.payment.value;
  if (!paid || (paid.seat !== seat && paid.to !== seat)) return null;
  const change = (paid.amount ?? 0) * (paid.to === seat ? 1 : -1);
  return (
    <span key={keyOf(paid)} class={`player-change ${change < 0 ? "loss" : "gain"}`} aria-hidden="true">
      {snapshot.briefSigned(change)}
    </span>
  );
}

function Player({ seat, disabled }: { seat: number; disabled?: boolean }) {
  const controller = useController();
  const { animator } = controller;
  const snapshot = animator.match.beforeResult(controller.snapshot);
  const { name, cash, out, jail, benched } = snapshot.player(seat);
  const { turn, pending, winners } = snapshot.view;
  const shown = snapshot.brief(cash - (animator.cashInTransit.value[seat] ?? 0));
  const badge = jail ? "jail" : benched ? "shirt" : snapshot.seats[seat]?.stand_in ? "bot" : null;
  const now = pending ? seat === turn : winners.includes(seat);
  const tag = !pending ? "table-winner" : seat === snapshot.you ? "table-your-turn" : "table-turn";
  return (
    <button
      type="button"
      class="player"
      data-player={seat}
      data-out={out || undefined}
      aria-current={now || undefined}
      disabled={disabled}
      style={snapshot.seatColours(seat)}
      onClick={() => controller.open({ kind: "player", player: seat })}
    >
      <span class="player-name">
        <SeatMark mark={snapshot.mark(seat)} size={19} hollow={out} />
        <Name name={name} />
      </span>
      <strong class="player-cash">
        {out ? t("table-is-out") : <span data-long={shown.length > LONG_CASH || undefined}>{shown}</span>}
        {!out &&
          (badge ? (
            <Icon name={badge} size={14} />
          ) : (
            <BotFace seats={snapshot.seats} seat={seat} size={20} />
          ))}
      </strong>
      <small class="player-status">{!out && statusOf(snapshot, seat).join(t("table-comma"))}</small>
      {snapshot.style.hasCups && <Cups snapshot={snapshot} seat={seat} />}
      <Notches snapshot={snapshot} seat={seat} />
      {now && <span class="now-chip">{t(tag)}</span>}
      <Change seat={seat} />
    </button>
  );
}

/** With `disabled`, as on a TV, a player's card opens nothing. */
export function Players({ disabled }: { disabled?: boolean }) {
  const { view, style } = useController().snapshot;
  const { players } = view;
  const columns = players.length > 4 ? Math.ceil(players.length / 2) : players.length;
  return (
    <ul
      class="players"
      aria-label={t("table-players")}
      data-many={players.length > 4 || undefined}
      data-cups={style.hasCups || undefined}
      style={{ "--columns": columns }}
    >
      {players.map((_, seat) => (
        <li key={seat}>
          <Player seat={seat} disabled={disabled} />
        </li>
      ))}
    </ul>
  );
}
