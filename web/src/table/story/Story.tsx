import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { formatList, t } from "../../i18n";
import type { LogEntry } from "../../transport";
import { LoadFailed, SeatMark } from "../../ui";
import { Answers } from "../ask/Ask";
import { type Controller, useController } from "../controller";
import { sayEvent } from "../log/lines";
import { useWholeLog } from "../log/useWholeLog";
import { Panel } from "../panels/Panel";
import { Cup } from "../Symbols";
import type { Snapshot } from "../snapshot";
import { ExtendGame } from "./ExtendGame";
import { highlightsOf, turnsPlayed, worthByTurnOf } from "./highlights";
import { Standings } from "./Standings";
import { WorthChart } from "./WorthChart";
import "./story.css";

const CONFETTI = 18;

export function sayWinners(snapshot: Snapshot): string {
  const { winners } = snapshot.view;
  if (winners.length === 1) return t("story-winner", snapshot.subject(winners[0]));
  return t("story-winners", { names: formatList(winners.map((seat) => snapshot.name(seat))) });
}

/** Opens the story when the last move has been shown, and again if an extended game ends. */
export function useStoryAtEnd(controller: Controller): void {
  const over = controller.snapshot.view.pending === null && !controller.animator.playing.value;
  useEffect(() => {
    if (over) controller.open({ kind: "story" });
  }, [over && controller.session.seq.value]);
}

function WinnerBanner({ snapshot, seconds }: { snapshot: Snapshot; seconds: number }) {
  const { winners, ending } = snapshot.view;
  return (
    <div class="winner-banner">
      {Array.from({ length: CONFETTI }, (_, nth) => (
        <i key={nth} style={{ "--nth": nth, "--drift": (nth * 7) % 11, color: `var(--seat-${nth % 7})` }} />
      ))}
      <Cup />
      <h3>
        {winners.map((seat) => (
          <span key={seat} class="winner-mark">
            <SeatMark mark={snapshot.mark(seat)} />
          </span>
        ))}
        {sayWinners(snapshot)}
      </h3>
      <p>{t(`story-ending-${ending}`)}</p>
      <small>
        {t("story-length", {
          turns: turnsPlayed(snapshot.view),
          minutes: Math.max(1, Math.round(seconds / 60)),
        })}
      </small>
    </div>
  );
}

function Highlights({ snapshot, log }: { snapshot: Snapshot; log: LogEntry[] }) {
  return (
    <ol class="highlights">
      {highlightsOf(log).map(({ kind, turn, event }, nth) => (
        <li key={nth}>
          <small>
            <b>{t(`story-moment-${kind}`)}</b> {t("story-turn", { turn })}
          </small>
          {sayEvent(snapshot, event)}
        </li>
      ))}
    </ol>
  );
}

export function Story({ extras }: { extras?: ComponentChildren }) {
  const { snapshot, session } = useController();
  const table = session.table.value;
  const { log, failure, retry } = useWholeLog(session);
  const worthByTurn = worthByTurnOf(log ?? []);
  const footer = table?.can_extend ? <ExtendGame /> : extras && <Answers>{extras}</Answers>;
  return (
    <Panel title={t("story-title")} footer={footer}>
      <WinnerBanner snapshot={snapshot} seconds={table?.clocks.played ?? 0} />
      <Standings />
      <p>{t("story-standings-note")}</p>
      {failure && <LoadFailed text={t("story-failed", { reason: failure })} onRetry={retry} />}
      {worthByTurn.length > 2 && <WorthChart snapshot={snapshot} worthByTurn={worthByTurn} />}
      {log && <Highlights snapshot={snapshot} log={log} />}
    </Panel>
  );
}
