import { useRef } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { Icon, SeatMark, useWidth } from "../../ui";
import { fit } from "../board/fit";
import { measure } from "../board/measure";
import { keyOf } from "../keyOf";
import { Cup, StarToken } from "../Marks";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import "./players.css";

interface Props {
  scene: Scene;
  seat: number;
}

/** What else is true of a player: a bot, in Jail, out. */
export function statusOf(scene: Scene, seat: number): string[] {
  const { out, jail, benched } = scene.player(seat);
  const { bot, stand_in } = scene.seats[seat] ?? {};
  const facts = { you: seat === scene.you, bot, "stand-in": stand_in, out, jailed: jail, benched };
  return Object.entries(facts).flatMap(([fact, holds]) => (holds ? [t(`table-is-${fact}`)] : []));
}

function Cups({ scene, seat }: Props) {
  const { cups = [], stars = 0 } = scene.player(seat);
  const target = Math.max(scene.view.cups_to_win ?? 0, cups.length);
  return (
    <span
      class="player-cups"
      role="img"
      aria-label={t("table-cups-held", { count: cups.length, target, stars })}
    >
      {Array.from({ length: target }, (_, nth) => (
        <Cup key={nth} empty={nth >= cups.length} />
      ))}
      {stars > 0 && (
        <span class="player-stars">
          {formatNumber(stars)}
          <StarToken />
        </span>
      )}
    </span>
  );
}

/** Every deed of the board as a notch, coloured where it is this player's. */
export function Notches({ scene, seat }: Props) {
  return (
    <span class="notches" aria-hidden="true">
      {[...scene.sets()].map(([key, deeds]) => (
        <span key={key} style={{ flex: deeds.length }}>
          {deeds.map((index) => (
            <i key={index} style={scene.owner(index) === seat ? scene.colours(index) : undefined} />
          ))}
        </span>
      ))}
    </span>
  );
}

/** A name is fitted to its card, as the squares' are. The title keeps what is cut. */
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

function Change({ seat }: { seat: number }) {
  const { scene, director } = usePlay();
  const paid = director.payment.value;
  if (!paid || (paid.seat !== seat && paid.to !== seat)) return null;
  const change = (paid.amount ?? 0) * (paid.to === seat ? 1 : -1);
  return (
    <span key={keyOf(paid)} class={`player-change ${change < 0 ? "loss" : "gain"}`} aria-hidden="true">
      {scene.signed(change)}
    </span>
  );
}

function Player({ seat, still }: { seat: number; still?: boolean }) {
  const play = usePlay();
  const { scene, director } = play;
  const { name, cash, out, jail, benched } = scene.player(seat);
  const { turn, pending, winners } = scene.view;
  const { bot, stand_in } = scene.seats[seat] ?? {};
  const badge = jail ? "jail" : benched ? "shirt" : bot || stand_in ? "bot" : null;
  const now = pending ? seat === turn : winners.includes(seat);
  const tag = !pending ? "table-winner" : seat === scene.you ? "table-your-turn" : "table-turn";
  return (
    <button
      type="button"
      class="player"
      data-purse={seat}
      data-out={out || undefined}
      aria-current={now || undefined}
      disabled={still}
      onClick={() => play.open({ kind: "player", player: seat })}
    >
      <span class="player-name">
        <SeatMark token={scene.mark(seat)} size={14} hollow={out} />
        <Name name={name} />
      </span>
      <strong class="player-cash">
        {out ? t("table-is-out") : scene.money(cash - (director.unsettled.value[seat] ?? 0))}
        {badge && !out && <Icon name={badge} size={14} />}
      </strong>
      <small class="player-status">{!out && statusOf(scene, seat).join(t("table-comma"))}</small>
      {scene.style.hasCups && <Cups scene={scene} seat={seat} />}
      <Notches scene={scene} seat={seat} />
      {now && <span class="now-chip">{t(tag)}</span>}
      <Change seat={seat} />
    </button>
  );
}

/** With `still`, as on a TV, a player's card opens nothing. */
export function Players({ still }: { still?: boolean }) {
  const { players } = usePlay().scene.view;
  const columns = players.length > 4 ? Math.ceil(players.length / 2) : players.length;
  return (
    <ul
      class="players"
      aria-label={t("table-players")}
      data-many={players.length > 4 || undefined}
      style={{ "--columns": columns }}
    >
      {players.map((_, seat) => (
        <li key={seat}>
          <Player seat={seat} still={still} />
        </li>
      ))}
    </ul>
  );
}
