import { useContext } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { type DeedOdds, type Odds, type RentLevel, type Result, transport } from "../../transport";
import { LoadFailed, sayError, useLoaded } from "../../ui";
import { Board } from "../board/Board";
import { ControllerContext, useController } from "../controller";
import { layout } from "../layout";
import { Panel } from "../panels/Panel";
import { Swatch } from "../Symbols";
import type { Snapshot } from "../snapshot";
import { type Heat, heatOf } from "./heat";
import "./odds.css";

/** Gives a function that opens the heat map, or null outside a game. */
export function useShowOdds(): (() => void) | null {
  const controller = useContext(ControllerContext);
  return controller && (() => controller.open({ kind: "odds" }));
}

const rounded = (value: number, digits: number) => formatNumber(Number(value.toFixed(digits)));

function sayLevel({ level, number }: RentLevel): string {
  if (level === "houses") return t("deed-buildings", { level: number });
  return t(`odds-level-${level}`, { number });
}

function Returns({ snapshot, deed, heat }: { snapshot: Snapshot; deed: DeedOdds; heat?: Heat }) {
  const controller = useController();
  const { square, levels } = deed;
  return (
    <details class="table-card returns" data-returns={square} open={controller.tappedSquare.value === square}>
      <summary>
        <Swatch snapshot={snapshot} index={square} />
        <b>{snapshot.title(square)}</b>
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
              <td>{snapshot.figure(Number(level.per_turn.toFixed(2)))}</td>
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

/** Shows where tokens land in the long run, and what each deed can be expected to earn. */
export function OddsPanel() {
  const controller = useController();
  const { snapshot, session, tappedSquare } = controller;
  const odds = controller.odds.value;
  const [answer, retry] = useLoaded(async (): Promise<Result<Odds>> => {
    const loaded = odds ? ({ ok: true, value: odds } as const) : await transport.odds(session.id);
    if (loaded.ok) controller.odds.value = loaded.value;
    return loaded;
  });
  const heat = odds ? heatOf(snapshot, odds) : [];
  // The deed that was tapped comes first, and then the most visited.
  const rank = ({ square }: DeedOdds) => (square === tappedSquare.value ? 1 : (heat[square]?.chance ?? 0));
  const deeds = [...(odds?.deeds ?? [])].sort((a, b) => rank(b) - rank(a));
  return (
    <Panel title={t("odds-title")}>
      {answer?.ok === false && <LoadFailed text={sayError(answer)} onRetry={retry} />}
      {layout.value === "wide" ? (
        <Legend />
      ) : (
        <div class="heat-board">
          <Board snapshot={snapshot} heat={heat} current={tappedSquare.value} onTap={controller.tapSquare}>
            <Legend />
          </Board>
        </div>
      )}
      <div class="checks">
        {deeds.map((deed) => (
          <Returns key={deed.square} snapshot={snapshot} deed={deed} heat={heat[deed.square]} />
        ))}
      </div>
      <p>{t(`odds-about-${snapshot.edition.game}`)}</p>
    </Panel>
  );
}
