import { useContext, useEffect } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { type DeedOdds, type RentLevel, transport } from "../../transport";
import { Board } from "../board/Board";
import { layout } from "../layout";
import { Swatch } from "../Marks";
import { Panel } from "../panels/Panel";
import { PlayContext, usePlay } from "../play";
import type { Scene } from "../scene";
import { type Heat, heatOf } from "./heat";
import "./odds.css";

/** For the room's menu: opens the heat map. Null outside a game. */
export function useShowOdds(): (() => void) | null {
  const play = useContext(PlayContext);
  return play && (() => play.open({ kind: "odds" }));
}

const rounded = (value: number, digits: number) => formatNumber(Number(value.toFixed(digits)));

function sayLevel({ level, number }: RentLevel): string {
  if (level === "houses") return t("deed-buildings", { level: number });
  return t(`odds-level-${level}`, { number });
}

function Returns({ scene, deed, heat }: { scene: Scene; deed: DeedOdds; heat?: Heat }) {
  const play = usePlay();
  const { square, levels } = deed;
  return (
    <details class="table-card returns" data-returns={square} open={play.looking.value === square}>
      <summary>
        <Swatch scene={scene} index={square} />
        <b>{scene.title(square)}</b>
        {t("odds-chance", { percent: rounded(100 * (heat?.chance ?? 0), 2) })}
      </summary>
      <table>
        <thead>
          <tr>
            {["level", "rent", "payback"].map((column) => (
              <th key={column} scope="col">
                {t(`odds-column-${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map((level) => (
            <tr key={`${level.level} ${level.number}`}>
              <th scope="row">{sayLevel(level)}</th>
              <td>{scene.money(Number(level.per_turn.toFixed(2)))}</td>
              <td>{level.payback === null ? t("odds-never") : rounded(level.payback, 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Legend() {
  return (
    <div class="heat-legend">
      <b>{t("odds-legend")}</b>
      <i />
      <small>{t("odds-rare")}</small>
      <small>{t("odds-often")}</small>
    </div>
  );
}

/** Where tokens land in the long run, and what each deed can be expected to earn. */
export function OddsPanel() {
  const play = usePlay();
  const { scene, session, looking } = play;
  const odds = play.odds.value;
  useEffect(() => {
    if (odds) return;
    void play.attempt(transport.odds(session.id)).then((answer) => {
      if (answer.ok) play.odds.value = answer.value;
    });
  }, [play]);
  const heat = odds ? heatOf(scene, odds) : [];
  // The deed that was tapped comes first, and then the most visited.
  const rank = ({ square }: DeedOdds) => (square === looking.value ? 1 : (heat[square]?.chance ?? 0));
  const deeds = [...(odds?.deeds ?? [])].sort((a, b) => rank(b) - rank(a));
  return (
    <Panel title={t("odds-title")}>
      {layout.value === "wide" ? (
        <Legend />
      ) : (
        <div class="heat-board">
          <Board scene={scene} heat={heat} current={looking.value} onTap={play.look}>
            <Legend />
          </Board>
        </div>
      )}
      <div class="checks">
        {deeds.map((deed) => (
          <Returns key={deed.square} scene={scene} deed={deed} heat={heat[deed.square]} />
        ))}
      </div>
      <p>{t(`odds-about-${scene.edition.game}`)}</p>
    </Panel>
  );
}
