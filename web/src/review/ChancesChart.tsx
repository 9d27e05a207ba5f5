import { formatNumber, formatPercent, t } from "../i18n";
import { Roster } from "../lobby/Roster";
import { MARK_SHAPES } from "../ui";
import { type ReviewProps, turnOf } from "./turns";

const [WIDTH, HEIGHT] = [340, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 330, 28, 170];

interface Props extends ReviewProps {
  move: number | null;
  onMove: (move: number) => void;
}

/** Charts each player's chance of winning by turn, with their mark at its peak. */
export function ChancesChart({ review, table, move, onMove }: Props) {
  const { chances, moments, turning_points } = review;
  const turns = Math.max(1, chances.length - 1);
  const x = (turn: number) => LEFT + (turn * (RIGHT - LEFT)) / turns;
  const y = (chance: number) => BOTTOM - chance * (BOTTOM - TOP);
  const pick = ({ currentTarget, clientX }: MouseEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const along = (((clientX - box.left) * WIDTH) / box.width - LEFT) / (RIGHT - LEFT);
    onMove(moments[Math.round(Math.min(1, Math.max(0, along)) * turns)] ?? 0);
  };
  // Turning points often come close together, so their numbers are pushed apart, starting from the last.
  let free = RIGHT;
  const flags = turning_points
    .toReversed()
    .map((point) => {
      const at = Math.min(x(point.turn), free);
      free = at - 19;
      return { ...point, at };
    })
    .toReversed();
  return (
    <figure class="review-chart">
      <figcaption>
        <strong>{t("review-chances")}</strong>
        <Roster players={table.seats} />
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the replay's slider does the same by keyboard. */}
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t("review-chart", { turns })}
        onClick={pick}
      >
        {[0, 0.5, 1].map((chance) => (
          <g key={chance} class="review-axis">
            <path d={`M${LEFT} ${y(chance)}H${RIGHT}`} />
            <text x={LEFT - 4} y={y(chance) + 4} text-anchor="end">
              {formatPercent(chance)}
            </text>
          </g>
        ))}
        <g class="review-axis">
          {[...new Set([0, Math.round(turns / 2), turns])].map((turn) => (
            <text key={turn} x={x(turn)} y={HEIGHT - 4} text-anchor="middle">
              {formatNumber(turn)}
            </text>
          ))}
        </g>
        {flags.map(({ turn, at, seat }, nth) => (
          <g key={nth} class="review-flag">
            <path d={`M${at} 10L${x(turn)} ${TOP}V${y(chances[turn]?.[seat] ?? 0)}`} />
            <circle cx={at} cy={10} r={8.5} />
            <text x={at} y={14} text-anchor="middle">
              {formatNumber(nth + 1)}
            </text>
          </g>
        ))}
        {move !== null && (
          <path class="review-cursor" d={`M${x(turnOf(review, move))} ${TOP - 4}V${BOTTOM + 4}`} />
        )}
        {table.seats.map(({ mark }, seat) => {
          const own = chances.map((each) => each[seat] ?? 0);
          const best = own.lastIndexOf(Math.max(...own));
          return (
            <g key={mark} class="review-line" style={{ color: `var(--seat-${mark})` }}>
              <polyline points={own.map((chance, turn) => `${x(turn)},${y(chance)}`).join(" ")} />
              <path
                d={MARK_SHAPES[mark]}
                transform={`translate(${x(best) - 6} ${y(own[best] ?? 0) - 6}) scale(.5)`}
              />
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
