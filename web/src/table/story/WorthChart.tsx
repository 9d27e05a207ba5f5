import { t } from "../../i18n";
import { MARK_SHAPES } from "../../ui";
import type { Snapshot } from "../snapshot";

const [WIDTH, HEIGHT, MARGIN] = [340, 150, 9];

/** Charts each player's worth by turn. A line ends in its player's mark, at the turn that they went out. */
export function WorthChart({ snapshot, worthByTurn }: { snapshot: Snapshot; worthByTurn: number[][] }) {
  const most = worthByTurn.reduce((top, worths) => Math.max(top, ...worths), 1);
  const x = (turn: number) => MARGIN + (turn * (WIDTH - 2 * MARGIN)) / (worthByTurn.length - 1);
  const y = (worth: number) => HEIGHT - MARGIN - (worth * (HEIGHT - 2 * MARGIN)) / most;
  return (
    <figure class="table-card chart">
      <figcaption>
        <b>{t("story-worth")}</b>
        <small>{t("story-peak", { amount: snapshot.money(most) })}</small>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path class="chart-grid" d={[0, most / 2, most].map((worth) => `M0 ${y(worth)}h${WIDTH}`).join("")} />
        {snapshot.view.players.map((_, seat) => {
          const all = worthByTurn.map((worths) => worths[seat] ?? 0);
          const worths = all.slice(0, all.findLastIndex((worth) => worth > 0) + 2);
          const end = `translate(${x(worths.length - 1) - 6} ${y(worths.at(-1) ?? 0) - 6}) scale(.5)`;
          return (
            <g key={seat} style={{ color: `var(--seat-${snapshot.mark(seat)})` }}>
              <polyline
                pathLength={1}
                points={worths.map((worth, turn) => `${x(turn)},${y(worth)}`).join(" ")}
              />
              <path
                d={MARK_SHAPES[snapshot.mark(seat)]}
                transform={end}
                fill="currentColor"
                fill-rule="evenodd"
              />
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
