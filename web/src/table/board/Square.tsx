import { briefNumber, formatNumber, formatPercent, t } from "../../i18n";
import type { Landing } from "../../transport";
import { Icon, SeatMark } from "../../ui";
import { Kit } from "../Kit";
import { inUnits } from "../money-steps";
import type { Heat } from "../odds/heat";
import { Buildings, SquareMark, Star, Stars } from "../Symbols";
import type { Snapshot } from "../snapshot";
import { dangerOf } from "./danger";
import { arrange, type Face, isFlat } from "./face";
import { LEADING } from "./fit-text";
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
  /** This is given if the player's next roll can end here. */
  landing?: Landing;
  onTap?: (index: number) => void;
}

/** From this size in pixels, a square has room for a name beside its picture. */
const ROOMY = 50;
/** A board that is wider than this shows whole names where they fit, and every star of a club. */
export const WIDEST_PHONE = 480;

const charges = (snapshot: Snapshot, index: number) =>
  typeof snapshot.deed(index)?.owner === "number" && !snapshot.isMortgaged(index);

/** Describes the square for screen readers. */
function described({ snapshot, index, landing }: Props): string {
  const { price } = snapshot.square(index);
  const owner = snapshot.owner(index);
  const level = snapshot.level(index);
  const visitors = snapshot.view.players.filter((player) => !player.out && player.at === index);
  return [
    snapshot.title(index),
    owner !== null && t("deed-owner", { name: snapshot.name(owner) }),
    owner === null && price && t("deed-price", { amount: snapshot.money(price) }),
    charges(snapshot, index) && t("holdings-rent", { amount: snapshot.rent(index) }),
    level > 0 && t("deed-buildings", { level }),
    snapshot.isMortgaged(index) && t("deed-mortgaged"),
    ...visitors.map(({ name }) => t("board-here", { name })),
    landing && t("reach-with", { steps: landing.steps, chance: formatPercent(landing.chance) }),
  ]
    .filter(Boolean)
    .join(t("table-comma"));
}

/** Gives the number on a square: what it would cost now, or else its price. Its card has the currency. */
function figureOf({ snapshot, index, landing, heat, width }: Props): string {
  if (heat) return formatNumber(Math.round(1000 * heat.chance) / 10);
  const { kind, price, amount } = snapshot.square(index);
  const short = (value: number) =>
    width > WIDEST_PHONE ? briefNumber(value) : inUnits(snapshot.edition, value);
  const { owner = null, rent = 0, times } = snapshot.deed(index) ?? {};
  if (charges(snapshot, index)) return times ? `×${formatNumber(times)}` : short(rent);
  const cost = landing && landing.cash < 0 && -landing.cash;
  const figure = cost || (kind === "rest" ? snapshot.view.pot : owner === null && (price ?? amount));
  return figure ? short(figure) : "";
}

/** Gives the sizes of a square's parts in pixels. They shrink less than the board does, to stay legible. */
function sizesOf({ snapshot, index, place, width }: Props) {
  const unit = width / 100;
  const { group, kind } = snapshot.square(index);
  const corner = place.side === "corner";
  const scale = snapshot.edition.squares.length < 32 ? 1.2 : 1;
  const grown = (onPhone: number, onLarge: number) =>
    Math.max(onPhone * Math.min(unit, 3.9), onLarge * unit) * scale;
  const band = group ? Math.max(Math.min(snapshot.style.bandPixels, 2.9 * unit), 2.2 * unit) : 0;
  const sideways = place.side === "left" || place.side === "right";
  const face: Face = {
    across: place.width * unit - (sideways ? band : 0) - 2,
    down: place.height * unit - (sideways ? 0 : band) - 1,
    nameSize: grown(2.57, corner ? 1.7 : 1.5),
    figureSize: grown(2.36, 1.6),
    markSize: grown(3.1, 2.5),
  };
  const usual = corner ? grown(5.6, 5.2) : kind === "card" ? grown(5, 3.6) : grown(3.9, 2.7);
  return { face, band, picture: Math.min(usual, face.down - 2) };
}

function Band({ snapshot, index, width }: Props) {
  const level = snapshot.level(index);
  const stars = snapshot.stars(index);
  const rating =
    width > WIDEST_PHONE ? (
      <Stars count={stars} />
    ) : (
      <span class="stars">
        {formatNumber(stars)}
        <Star />
      </span>
    );
  return (
    <span class="band" aria-hidden="true">
      {level > 0 && <Buildings key={level} level={level} />}
      {stars > 0 && rating}
    </span>
  );
}

function SquareFace(props: Props & { face: Face; picture: number }) {
  const { snapshot, index, place, width, heat, face, picture } = props;
  const { kind, group, kit } = snapshot.square(index);
  const owner = heat ? null : snapshot.owner(index);
  const locked = !heat && snapshot.isMortgaged(index);
  const flat = isFlat(face);
  const needsName = group || kind === "cup" || place.side === "corner";
  const named = (needsName || Math.min(face.across, face.down) >= ROOMY) && !(flat && heat);
  const pictured = !group && !(named && (heat || (flat && owner !== null)));
  const figure = figureOf(props);
  const marks = [pictured && picture, owner !== null && face.markSize, locked && face.markSize];
  const names = [width > WIDEST_PHONE && snapshot.title(index), snapshot.shortTitle(index)];
  const shown = arrange(
    face,
    {
      names: named ? names.filter((name) => name !== false) : [],
      marks: marks.filter((size) => size !== false),
      figure,
      hasKit: Boolean(kit) && !heat,
    },
    measure,
  );
  const number = <span class="square-figure">{figure}</span>;
  return (
    <span class="face" aria-hidden="true" data-flat={flat || undefined}>
      {shown.name && (
        <span
          class="square-name"
          dir="auto"
          style={{ fontSize: `${shown.name.size}px`, lineHeight: LEADING }}
        >
          {shown.name.lines.join("\n")}
        </span>
      )}
      <span class="square-marks">
        {pictured && <SquareMark snapshot={snapshot} index={index} />}
        {shown.kit && <Kit kit={kit} />}
        {owner !== null && <SeatMark key={owner} mark={snapshot.mark(owner)} />}
        {locked && <Icon name="lock" class="square-lock" />}
        {shown.figure === "beside" && number}
      </span>
      {shown.figure === "below" && number}
    </span>
  );
}

export function Square(props: Props) {
  const { snapshot, index, place, width, heat, landing, onTap } = props;
  const { kind, group } = snapshot.square(index);
  const { face, band, picture } = sizesOf(props);
  const owner = heat ? null : snapshot.owner(index);
  return (
    <button
      type="button"
      class="square"
      data-square={index}
      data-side={place.side}
      data-kind={kind}
      data-heat={heat?.chance}
      data-owner={owner ?? undefined}
      data-mine={(owner !== null && owner === snapshot.view.seat) || undefined}
      data-danger={landing && dangerOf(snapshot, landing)}
      data-mortgaged={(!heat && snapshot.isMortgaged(index)) || undefined}
      aria-current={props.current || undefined}
      tabIndex={props.focusable ? 0 : -1}
      style={{
        left: `${place.x}%`,
        top: `${place.y}%`,
        width: `${place.width}%`,
        height: `${place.height}%`,
        fontSize: `${face.figureSize}px`,
        "--band": `${band}px`,
        "--picture": `${picture}px`,
        "--mark": `${Math.min(face.markSize, face.down - 1)}px`,
        ...(group && snapshot.colours(index)),
        ...(owner !== null && snapshot.seatColours(owner)),
        ...(heat && { "--intensity": `${100 * heat.intensity}%` }),
      }}
      onClick={() => onTap?.(index)}
    >
      <span class="sr-only">
        {heat
          ? `${snapshot.title(index)}: ${t("odds-chance", { percent: figureOf(props) })}`
          : described(props)}
      </span>
      {group && <Band {...props} />}
      {width > 0 && <SquareFace {...props} face={face} picture={picture} />}
    </button>
  );
}
