import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatList, formatNumber, t } from "../../i18n";
import { type LogEntry, transport } from "../../transport";
import { Button, SeatMark } from "../../ui";
import { Answers } from "../ask/Ask";
import { sayEvent } from "../log/lines";
import { standing } from "../log/turns";
import { Cup, Who } from "../Marks";
import { Panel } from "../panels/Panel";
import { type Play, usePlay } from "../play";
import type { Scene } from "../scene";
import { Chart } from "./Chart";
import { fortunesOf, momentsOf } from "./moments";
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

/** The winners first, then those still in by cups and worth, then the rest by how long they lasted. */
function Standings({ log }: { log?: LogEntry[] }) {
  const { scene, session } = usePlay();
  const { players, winners } = scene.view;
  const events = standing(log ?? session.log.value).flatMap((entry) => entry.events);
  const gone = events.filter(({ code }) => code === "went_out").map(({ seat }) => seat);
  const rank = (seat: number) => {
    const { out, cups = [], worth } = scene.player(seat);
    return [Number(winners.includes(seat)), Number(!out), cups.length, worth, gone.indexOf(seat)];
  };
  const ahead = (a: number, b: number) =>
    rank(b)
      .map((n, nth) => n - (rank(a)[nth] ?? 0))
      .find(Boolean) ?? 0;
  return (
    <ol class="table-card standings">
      {[...players.keys()].sort(ahead).map((seat, place) => {
        const { out, cups = [], worth } = scene.player(seat);
        return (
          <li key={seat} data-winner={winners.includes(seat) || undefined}>
            <b>{formatNumber(winners.includes(seat) ? 1 : place + 1)}</b>
            <Who scene={scene} seat={seat} />
            {cups.length > 0 && (
              <span role="img" aria-label={t("story-cups", { count: cups.length })}>
                {cups.map((cup) => (
                  <Cup key={cup} />
                ))}
              </span>
            )}
            <b>{out ? t("table-is-out") : scene.money(worth)}</b>
          </li>
        );
      })}
    </ol>
  );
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

/** C3: after a quick win by cups, the host may play on for one more. */
function Extension() {
  const play = usePlay();
  const { session } = play;
  const cups = (play.scene.view.cups_to_win ?? 0) + 1;
  if (!session.isHost.value) return <p>{t("story-host-decides", { cups })}</p>;
  const choose = (choice: "extend" | "finish") => () => {
    play.taps.spend();
    void play.attempt(session.aboutTable(choice));
  };
  return (
    <>
      <h3>{t("story-extend-title", { cups })}</h3>
      <Answers>
        <Button kind="primary" main data-do="extend" onClick={choose("extend")}>
          {t("story-extend")}
        </Button>
        <Button main data-do="finish" onClick={choose("finish")}>
          {t("story-finish")}
        </Button>
      </Answers>
    </>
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
