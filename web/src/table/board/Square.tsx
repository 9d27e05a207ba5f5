import { formatNumber, t } from "../../i18n";
import { Icon, SeatMark } from "../../ui";
import type { Heat } from "../odds/heat";
import { Buildings, Cup, SquareMark, Star } from "../Symbols";
import type { Snapshot } from "../snapshot";
import { fit, LEADING } from "./fit-text";
import { measure } from "./measure-text";
import type { Place } from "./ring";

interface Props {
  snapshot: Snapshot;
  index: number;
  place: Place;
  /** This is the board's width in pixels. */
  width: number;
  current: boolean;
  focusable: boolean;
  heat?: Heat;
  onTap?: (index: number) => void;
}

/** From this size in pixels, a square has room for a name beside its picture. */
const ROOMY = 50;
const LOWEST_FOR_TWO_ROWS = 23;
const WIDEST_PHONE = 480;

/** Describes the square for screen readers. */
function described(snapshot: Snapshot, index: number): string {
  const { price } = snapshot.square(index);
  const owner = snapshot.owner(index);
  const level = snapshot.level(index);
  const visitors = snapshot.view.players.filter((player) => !player.out && player.at === index);
  return [
    snapshot.title(index),
    owner !== null && t("deed-owner", { name: snapshot.name(owner) }),
    owner === null && price && t("deed-price", { amount: snapshot.money(price) }),
    level > 0 && t("deed-buildings", { level }),
    snapshot.isMortgaged(index) && t("deed-mortgaged"),
    ...visitors.map(({ name }) => t("board-here", { name })),
  ]
    .filter(Boolean)
    .join(t("table-comma"));
}

/** Gives a square's size in pixels, without its colour band. */
function faceOf({ snapshot, index, place, width }: Props) {
  const band = snapshot.square(index).group ? Math.max(snapshot.style.bandPixels, width * 0.023) : 0;
  const upright = place.side === "left" || place.side === "right";
  const across = (place.width * width) / 100 - (upright ? band : 0) - 2;
  const down = (place.height * width) / 100 - (upright ? 0 : band);
  // On a board of many squares those at the sides are too low for two rows.
  return { across, down, flat: down < LOWEST_FOR_TWO_ROWS };
}

/** This must match the font size that board.css gives a square. */
const fontSize = (width: number) => Math.max(Math.min(10, width * 0.025 + 0.25), width * 0.0145);

/** Shows the short name, or on a large board the whole name if it fits at nearly full size. */
function Name(props: Props) {
  const { snapshot, index, place, width } = props;
  const { group, kind } = snapshot.square(index);
  const { across, down, flat } = faceOf(props);
  const usual = Math.max(fontSize(width), place.side === "corner" ? width * 0.017 : 0);
  const size = flat ? 8 : usual * (snapshot.edition.squares.length < 32 ? 1.2 : 1);
  const room = flat
    ? { size, width: across - 10, height: down }
    : { size, width: across, height: down - usual * (group || kind === "cup" ? 1.3 : 2.4) };
  const long = fit(snapshot.title(index), room, measure);
  const fitted =
    width > WIDEST_PHONE && long.whole && long.size > 0.9 * size
      ? long
      : fit(snapshot.shortTitle(index), room, measure);
  return (
    <span class="square-name" dir="auto" style={{ fontSize: `${fitted.size}px`, lineHeight: LEADING }}>
      {fitted.lines.join("\n")}
    </span>
  );
}

/** A narrow square drops the currency, and then the amount. Its card still shows both. */
function Figure({ amount, ...props }: Props & { amount: number }) {
  const room = (faceOf(props).across + 2) / (0.95 * fontSize(props.width));
  const text = [props.snapshot.money(amount), formatNumber(amount)].find((words) => measure(words) <= room);
  return text ? <span class="square-figure">{text}</span> : null;
}

function Marks(props: Props) {
  const { snapshot, index } = props;
  const { flat } = faceOf(props);
  const { kind, group, price, amount } = snapshot.square(index);
  const owner = snapshot.owner(index);
  const stars = snapshot.stars(index);
  const pot = kind === "rest" && snapshot.view.pot;
  const figure = pot || (owner === null && !stars && (price ?? amount));
  const mark = owner !== null && <SeatMark key={owner} mark={snapshot.mark(owner)} />;
  if (flat && (group || kind === "cup")) return mark || (kind === "cup" ? <Cup /> : null);
  return (
    <>
      <SquareMark snapshot={snapshot} index={index} />
      {stars > 0 && (
        <span class="square-figure">
          {formatNumber(stars)}
          <Star />
        </span>
      )}
      {figure ? <Figure {...props} amount={figure} /> : null}
      {mark}
      {snapshot.isMortgaged(index) && <Icon name="lock" class="square-lock" />}
    </>
  );
}

export function Square(props: Props) {
  const { snapshot, index, place, width, heat, onTap } = props;
  const { kind, group } = snapshot.square(index);
  const level = snapshot.level(index);
  const { across, down, flat } = faceOf(props);
  const named = Math.min(across, down) >= ROOMY || group || kind === "cup" || place.side === "corner";
  const percent = heat && formatNumber(Math.round(1000 * heat.chance) / 10);
  return (
    <button
      type="button"
      class="square"
      data-square={index}
      data-side={place.side}
      data-kind={kind}
      data-flat={flat || undefined}
      data-heat={heat?.chance}
      data-mortgaged={(!heat && snapshot.isMortgaged(index)) || undefined}
      aria-current={props.current || undefined}
      tabIndex={props.focusable ? 0 : -1}
      style={{
        left: `${place.x}%`,
        top: `${place.y}%`,
        width: `${place.width}%`,
        height: `${place.height}%`,
        ...(group && snapshot.colours(index)),
        ...(heat && { "--intensity": `${100 * heat.intensity}%` }),
      }}
      onClick={() => onTap?.(index)}
    >
      <span class="sr-only">
        {percent ? `${snapshot.title(index)}: ${t("odds-chance", { percent })}` : described(snapshot, index)}
      </span>
      {group && (
        <span class="band" aria-hidden="true">
          {level > 0 && <Buildings key={level} level={level} />}
        </span>
      )}
      <span class="face" aria-hidden="true" data-named={named ? "" : undefined}>
        {named && width > 0 && !(flat && heat) && <Name {...props} />}
        <span class="square-marks">
          {heat && !named && <SquareMark snapshot={snapshot} index={index} />}
          {percent ? <b>{percent}</b> : <Marks {...props} />}
        </span>
      </span>
    </button>
  );
}
