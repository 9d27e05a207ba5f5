import { formatNumber, t } from "../../i18n";
import { Icon, SeatMark } from "../../ui";
import { Buildings, Cup, SquareMark, Star } from "../Marks";
import type { Heat } from "../odds/heat";
import type { Scene } from "../scene";
import { fit, LEADING } from "./fit";
import { measure } from "./measure";
import type { Place } from "./ring";

interface Props {
  scene: Scene;
  index: number;
  place: Place;
  /** The board's width in pixels. */
  width: number;
  current: boolean;
  focusable: boolean;
  heat?: Heat;
  onTap?: (index: number) => void;
}

/** In pixels. From this size, a square has room for a name beside its picture. */
const ROOMY = 50;
const LOWEST_FOR_TWO_ROWS = 23;
const WIDEST_PHONE = 480;

/** All that the square shows, in words. */
function described(scene: Scene, index: number): string {
  const { price } = scene.square(index);
  const owner = scene.owner(index);
  const level = scene.level(index);
  const visitors = scene.view.players.filter((player) => !player.out && player.at === index);
  return [
    scene.title(index),
    owner !== null && t("deed-owner", { name: scene.name(owner) }),
    owner === null && price && t("deed-price", { amount: scene.money(price) }),
    level > 0 && t("deed-buildings", { level }),
    scene.isMortgaged(index) && t("deed-mortgaged"),
    ...visitors.map(({ name }) => t("board-here", { name })),
  ]
    .filter(Boolean)
    .join(t("table-comma"));
}

/** A square's size in pixels, less its band. */
function faceOf({ scene, index, place, width }: Props) {
  const band = scene.square(index).group ? Math.max(scene.style.bandPixels, width * 0.023) : 0;
  const upright = place.side === "left" || place.side === "right";
  const across = (place.width * width) / 100 - (upright ? band : 0) - 2;
  const down = (place.height * width) / 100 - (upright ? 0 : band);
  // On a board of many squares those at the sides are too low for two rows.
  return { across, down, flat: down < LOWEST_FOR_TWO_ROWS };
}

/** As board.css sets it for a square. */
const fontSize = (width: number) => Math.max(Math.min(10, width * 0.025 + 0.25), width * 0.0145);

/** The short name, or on a large board the whole one where that fits at nearly full size. */
function Name(props: Props) {
  const { scene, index, place, width } = props;
  const { group, kind } = scene.square(index);
  const { across, down, flat } = faceOf(props);
  const usual = Math.max(fontSize(width), place.side === "corner" ? width * 0.017 : 0);
  const size = flat ? 8 : usual * (scene.edition.squares.length < 32 ? 1.2 : 1);
  const room = flat
    ? { size, width: across - 10, height: down }
    : { size, width: across, height: down - usual * (group || kind === "cup" ? 1.3 : 2.4) };
  const long = fit(scene.title(index), room, measure);
  const fitted =
    width > WIDEST_PHONE && long.whole && long.size > 0.9 * size
      ? long
      : fit(scene.shortTitle(index), room, measure);
  return (
    <span class="square-name" dir="auto" style={{ fontSize: `${fitted.size}px`, lineHeight: LEADING }}>
      {fitted.lines.join("\n")}
    </span>
  );
}

/** A narrow square drops the currency, and then the amount: its card still has both. */
function Figure({ amount, ...props }: Props & { amount: number }) {
  const room = (faceOf(props).across + 2) / (0.95 * fontSize(props.width));
  const text = [props.scene.money(amount), formatNumber(amount)].find((words) => measure(words) <= room);
  return text ? <span class="square-figure">{text}</span> : null;
}

function Marks(props: Props) {
  const { scene, index } = props;
  const { flat } = faceOf(props);
  const { kind, group, price, amount } = scene.square(index);
  const owner = scene.owner(index);
  const stars = scene.stars(index);
  const pot = kind === "rest" && scene.view.pot;
  const figure = pot || (owner === null && !stars && (price ?? amount));
  const mark = owner !== null && <SeatMark key={owner} token={scene.mark(owner)} />;
  if (flat && (group || kind === "cup")) return mark || (kind === "cup" ? <Cup /> : null);
  return (
    <>
      <SquareMark scene={scene} index={index} />
      {stars > 0 && (
        <span class="square-figure">
          {formatNumber(stars)}
          <Star />
        </span>
      )}
      {figure ? <Figure {...props} amount={figure} /> : null}
      {mark}
      {scene.isMortgaged(index) && <Icon name="lock" class="square-lock" />}
    </>
  );
}

export function Square(props: Props) {
  const { scene, index, place, width, heat, onTap } = props;
  const { kind, group } = scene.square(index);
  const level = scene.level(index);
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
      data-mortgaged={(!heat && scene.isMortgaged(index)) || undefined}
      aria-current={props.current || undefined}
      tabIndex={props.focusable ? 0 : -1}
      style={{
        left: `${place.x}%`,
        top: `${place.y}%`,
        width: `${place.width}%`,
        height: `${place.height}%`,
        ...(group && scene.colours(index)),
        ...(heat && { "--warmth": `${100 * heat.warmth}%` }),
      }}
      onClick={() => onTap?.(index)}
    >
      <span class="sr-only">
        {percent ? `${scene.title(index)}: ${t("odds-chance", { percent })}` : described(scene, index)}
      </span>
      {group && (
        <span class="band" aria-hidden="true">
          {level > 0 && <Buildings key={level} level={level} />}
        </span>
      )}
      <span class="face" aria-hidden="true" data-named={named ? "" : undefined}>
        {named && width > 0 && !(flat && heat) && <Name {...props} />}
        <span class="square-marks">
          {heat && !named && <SquareMark scene={scene} index={index} />}
          {percent ? <b>{percent}</b> : <Marks {...props} />}
        </span>
      </span>
    </button>
  );
}
