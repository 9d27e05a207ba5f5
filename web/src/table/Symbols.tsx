/** These small pictures are used all over the game's screen. A label or nearby words give their meaning. */

import { formatNumber, t } from "../i18n";
import { Icon, type IconName, SeatMark, TILE } from "../ui";
import { Kit } from "./Kit";
import { HOTEL, type Snapshot } from "./snapshot";
import "./symbols.css";

const HOUSE = "M5 0l5 4.5V10H0V4.5z";
const HOTEL_SHAPE = "M4 0h14l4 4.5V10h-8.5V5h-5v5H0V4.5zM3 5v2.5h3V5zM16 5v2.5h3V5z";
const STAR = "M12 1l3.2 7.3 7.8.7-5.9 5.3 1.7 7.7-6.8-4-6.8 4 1.7-7.7L1 9l7.8-.7z";
const ICONS: Record<string, IconName> = {
  station: "train",
  tax: "tax",
  bonus: "gift",
  jail: "jail",
  rest: "car",
  "go-to-jail": "cuffs",
  "locker-room": "shirt",
  "go-to-locker-room": "red-card",
};

export function Buildings({ level }: { level: number }) {
  const hotel = level === HOTEL;
  return (
    <span class="buildings" role="img" aria-label={t("deed-buildings", { level })}>
      {Array.from({ length: hotel ? 1 : level }, (_, nth) => (
        <svg
          key={nth}
          class={hotel ? "hotel" : "house"}
          viewBox={`0 0 ${hotel ? 22 : 10} 10`}
          aria-hidden="true"
        >
          <path d={hotel ? HOTEL_SHAPE : HOUSE} fill-rule="evenodd" />
        </svg>
      ))}
    </span>
  );
}

export function Star() {
  return (
    <svg class="star" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t("deed-stars", { count })}>
      {count > 5 && formatNumber(count)}
      {Array.from({ length: count > 5 ? 1 : count }, (_, nth) => (
        <Star key={nth} />
      ))}
    </span>
  );
}

export function StarToken() {
  return (
    <span class="star-token">
      <Star />
    </span>
  );
}

export function Cup({ empty }: { empty?: boolean }) {
  return <Icon name="cup" class={empty ? "cup cup-empty" : "cup"} />;
}

export function DeckMark({ deck }: { deck: string | undefined }) {
  if (deck === "chest") return <Icon name="chest" class="chest" />;
  return (
    <svg class="chance" viewBox="0 0 48 48" aria-hidden="true">
      <path d={TILE} />
      <path d="M17.5 19a6.5 6.5 0 1 1 10 5.5c-2.5 1.5-3.5 2.5-3.5 4.5M24 36v.1" />
    </svg>
  );
}

/** Draws the picture of a square that is not a street. A club's is its kit. */
export function SquareMark({ snapshot, index }: { snapshot: Snapshot; index: number }) {
  const { kind, deck, kit, icon: own } = snapshot.square(index);
  if (own) return <Icon name={own as IconName} />;
  if (kit) return <Kit kit={kit} />;
  if (kind === "card") return <DeckMark deck={deck} />;
  if (kind === "cup") return <Cup />;
  if (kind === "start") return <Icon name={snapshot.style.startIcon} />;
  if (kind === "utility") {
    const first = snapshot.edition.squares.findIndex((square) => square.kind === kind);
    return <Icon name={index === first ? "bolt" : "tap"} />;
  }
  const icon = ICONS[kind];
  return icon ? <Icon name={icon} /> : null;
}

/** Draws a deed as a little arch in its colour. */
export function Swatch({ snapshot, index }: { snapshot: Snapshot; index: number }) {
  return (
    <span class="swatch" style={snapshot.colours(index)}>
      {snapshot.isMortgaged(index) ? <Icon name="lock" /> : <SquareMark snapshot={snapshot} index={index} />}
    </span>
  );
}

export function PlayerName({ snapshot, seat }: { snapshot: Snapshot; seat: number }) {
  return (
    <span class="who">
      <SeatMark mark={snapshot.mark(seat)} size={16} />
      <bdi>{snapshot.name(seat)}</bdi>
    </span>
  );
}
