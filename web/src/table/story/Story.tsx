import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatList, t } from "../../i18n";
import { type LogEntry, transport } from "../../transport";
import { SeatMark } from "../../ui";
import { Answers } from "../ask/Ask";
import { sayEvent } from "../log/lines";
import { Cup } from "../Marks";
import { Panel } from "../panels/Panel";
import { type Play, usePlay } from "../play";
import type { Scene } from "../scene";
import { Chart } from "./Chart";
import { Extension } from "./ExtendGame";
import { fortunesOf, momentsOf } from "./moments";
import { Standings } from "./Standings";
import "./story.css";

const CONFETTI = 18;

export function sayWinners(scene: Scene): string {
  const { winners } = scene.view;
  if (winners.length === 1) return t("story-winner", scene.subject(winners[0]));
  return t("story-winners", { names: formatList(winners.map((seat) => scene.name(seat))) });
}

/** Opens the story once, when the last move has been shown. */
export function useStoryAtEnd(play: Play): void {
  const over = play.scene.view.pending === null && !play.director.playing.value;
  useEffect(() => {
    if (over) play.open({ kind: "story" });
  }, [over]);
}

function Crown({ scene, seconds }: { scene: Scene; seconds: number }) {
  const { winners, ending, turns } = scene.view;
  return (
    <div class="crown">
      {Array.from({ length: CONFETTI }, (_, nth) => (
        <i key={nth} style={{ "--nth": nth, "--drift": (nth * 7) % 11, color: `var(--seat-${nth % 7})` }} />
      ))}
      <Cup />
      <h3>
        {winners.map((seat) => (
          <span key={seat} class="crown-mark">
            <SeatMark token={scene.mark(seat)} />
          </span>
        ))}
        {sayWinners(scene)}
      </h3>
      <p>{t(`story-ending-${ending}`)}</p>
      <small>
        {t("story-length", { turns: Math.max(1, turns), minutes: Math.max(1, Math.round(seconds / 60)) })}
      </small>
    </div>
  );
}

function Moments({ scene, log }: { scene: Scene; log: LogEntry[] }) {
  return (
    <ol class="moments">
      {momentsOf(log).map(({ kind, turn, event }, nth) => (
        <li key={nth}>
          <small>
            <b>{t(`story-moment-${kind}`)}</b> {t("story-turn", { turn })}
          </small>
          {sayEvent(scene, event)}
        </li>
      ))}
    </ol>
  );
}

export function Story({ extras }: { extras?: ComponentChildren }) {
  const { scene, session } = usePlay();
  const table = session.table.value;
  const [log, setLog] = useState<LogEntry[]>();
  useEffect(() => {
    void transport.log(session.id).then((answer) => answer.ok && setLog(answer.value));
  }, [session]);
  const fortunes = fortunesOf(log ?? []);
  const footer = table?.can_extend ? <Extension /> : extras && <Answers>{extras}</Answers>;
  return (
    <Panel title={t("story-title")} footer={footer}>
      <Crown scene={scene} seconds={table?.clocks.played ?? 0} />
      <Standings log={log} />
      {fortunes.length > 2 && <Chart scene={scene} fortunes={fortunes} />}
      {log && <Moments scene={scene} log={log} />}
    </Panel>
  );
}
