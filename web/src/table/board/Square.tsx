import { formatNumber, t } from "../../i18n";
import { Icon, SeatMark } from "../../ui";
import { Buildings, SquareMark, Star } from "../Marks";
import type { Scene } from "../scene";
import { fit } from "./fit";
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
  onTap?: (index: number) => void;
}

/** From this width of board, a square has room for a name beside its picture. */
const ROOMY = 560;
const LEADING = 1.2;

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

function Name({ scene, index, place, width }: Props) {
  const { group, kind } = scene.square(index);
  const corner = place.side === "corner";
  const size = Math.max(Math.min(10, width * 0.025 + 0.25), width * (corner ? 0.017 : 0.0145));
  const band = group ? Math.max(scene.champions ? 7 : 11, width * 0.023) : 0;
  const upright = place.side === "left" || place.side === "right";
  const across = (place.width * width) / 100 - (upright ? band : 0) - 2;
  const down =
    (place.height * width) / 100 - (upright ? 0 : band) - size * (group || kind === "cup" ? 1.4 : 2.4);
  const lines = Math.max(1, Math.min(2, Math.floor(down / (size * LEADING))));
  const fitted = fit(scene.shortTitle(index), { width: across, lines, size }, measure);
  return (
    <span class="square-name" dir="auto" style={{ fontSize: `${fitted.size}px` }}>
      {fitted.lines.join("\n")}
    </span>
  );
}

export function Square(props: Props) {
  const { scene, index, place, width, onTap } = props;
  const { kind, group, price, amount } = scene.square(index);
  const owner = scene.owner(index);
  const level = scene.level(index);
  const stars = scene.stars(index);
  const named = width >= ROOMY || group || kind === "cup" || place.side === "corner";
  const pot = kind === "rest" && scene.view.pot;
  const figure = pot || (owner === null && !stars && (price ?? amount));
  const mortgaged = scene.isMortgaged(index);
  return (
    <button
      type="button"
      class="square"
      data-square={index}
      data-side={place.side}
      data-kind={kind}
      data-mortgaged={mortgaged || undefined}
      aria-current={props.current || undefined}
      aria-label={described(scene, index)}
      tabIndex={props.focusable ? 0 : -1}
      style={{
        left: `${place.x}%`,
        top: `${place.y}%`,
        width: `${place.width}%`,
        height: `${place.height}%`,
        ...(group && scene.colours(index)),
      }}
      onClick={() => onTap?.(index)}
    >
      {group && <span class="band">{level > 0 && <Buildings key={level} level={level} />}</span>}
      <span class="face" data-named={named ? "" : undefined}>
        {named && width > 0 && <Name {...props} />}
        <span class="square-marks">
          <SquareMark scene={scene} index={index} />
          {stars > 0 && (
            <span class="square-figure">
              {formatNumber(stars)}
              <Star />
            </span>
          )}
          {figure ? <span class="square-figure">{scene.money(figure)}</span> : null}
          {owner !== null && <SeatMark key={owner} token={scene.mark(owner)} />}
          {mortgaged && <Icon name="lock" class="square-lock" />}
        </span>
      </span>
    </button>
  );
}
