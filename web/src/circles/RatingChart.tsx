import { t } from "../i18n";
import type { PastGame } from "../transport";
import { sayDay, sayRating } from "./words";

const [WIDTH, HEIGHT] = [340, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 330, 12, 102];
const NEWCOMER = 1000;

/** Charts a rating after each of these games, the first first. `fromStart` says that none came before. */
export function RatingChart({ games, fromStart }: { games: PastGame[]; fromStart: boolean }) {
  const ratings = [...(fromStart ? [NEWCOMER] : []), ...games.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings) - 10, Math.max(...ratings) + 10];
  const x = (nth: number) => LEFT + (nth * (RIGHT - LEFT)) / Math.max(1, ratings.length - 1);
  const y = (rating: number) => BOTTOM - ((rating - low) * (BOTTOM - TOP)) / (high - low);
  const [from, to] = [games[0], games.at(-1)].map((game) => sayDay(game?.ended ?? 0));
  const label = t("me-chart", { from: sayRating(ratings[0] ?? 0), to: sayRating(ratings.at(-1) ?? 0) });
  return (
    <svg class="circle-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[...new Set([low + 10, high - 10])].map((rating) => (
        <g key={rating}>
          <path d={`M${LEFT} ${y(rating)}H${RIGHT}`} />
          <text x={LEFT - 6} y={y(rating) + 4} text-anchor="end">
            {sayRating(rating)}
          </text>
        </g>
      ))}
      <polyline points={ratings.map((rating, nth) => `${x(nth)},${y(rating)}`).join(" ")} />
      <circle cx={x(ratings.length - 1)} cy={y(ratings.at(-1) ?? 0)} r={4} />
      {from !== to && (
        <text x={LEFT} y={HEIGHT - 6}>
          {`\u2068${from}\u2069`}
        </text>
      )}
      <text x={RIGHT} y={HEIGHT - 6} text-anchor="end">
        {`\u2068${to}\u2069`}
      </text>
    </svg>
  );
}
