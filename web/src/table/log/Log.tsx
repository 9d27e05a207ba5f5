import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { LogEntry } from "../../transport";
import { Icon, SeatMark } from "../../ui";
import { useController } from "../controller";
import type { Snapshot } from "../snapshot";
import { withoutRepeatedTime } from "./entries";
import { lastOutcome } from "./last-outcome";
import { type Line, wordsOf } from "./lines";
import "./log.css";

const RECENT_ENTRIES = 24;
const CARD_ENTRIES = 60;

type LogLine = Line & { undone: boolean };

/** Gives the lines of the last entries, and marks those of moves that a banker took back. */
function lastLines(snapshot: Snapshot, log: LogEntry[], count: number): LogLine[] {
  const entries = withoutRepeatedTime(log).slice(-count);
  const takenBack = new Set(entries.map(({ undoes }) => undoes));
  return entries.flatMap((entry) => {
    const undone = takenBack.has(entry.seq);
    return wordsOf(snapshot, entry).flatMap((line) => (line.heading && undone ? [] : { ...line, undone }));
  });
}

function Row({ snapshot, line }: { snapshot: Snapshot; line: LogLine }) {
  const { seat, text, change, heading, undone } = line;
  if (heading) return <li class="log-turn">{text}</li>;
  return (
    <li class="log-line">
      {seat === null ? <Icon name="bank" size={14} /> : <SeatMark mark={snapshot.mark(seat)} size={14} />}
      {undone ? <del>{text}</del> : <span>{text}</span>}
      {change !== 0 && <b class={change < 0 ? "loss" : "gain"}>{snapshot.signed(change)}</b>}
    </li>
  );
}

/** Shows the log, oldest line first, scrolled to its end. */
export function Log({ entries = Infinity }: { entries?: number }) {
  const { snapshot, session } = useController();
  const rows = lastLines(snapshot, session.log.value, entries).map((line) => (
    <Row key={line.key} snapshot={snapshot} line={line} />
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="log-scroll" tabIndex={0}>
      <ol class="log">{rows}</ol>
    </div>
  );
}

export function LogCard() {
  return (
    <div class="table-card log-card">
      <h2>{t("log-title")}</h2>
      <Log entries={CARD_ENTRIES} />
    </div>
  );
}

/** Shows as many of the last lines as fit. Screen readers skip them, since `Announcer` has read them out. */
export function Recent() {
  const controller = useController();
  const { snapshot, session } = controller;
  const outcome = lastOutcome(controller);
  const list = useRef<HTMLOListElement>(null);
  const lines = lastLines(snapshot, session.log.value, RECENT_ENTRIES);
  const trim = () => {
    const top = list.current?.getBoundingClientRect().top ?? 0;
    const rows = [...(list.current?.children ?? [])] as HTMLElement[];
    const cut = rows.map((row) => row.getBoundingClientRect().top < top - 1);
    for (const [nth, row] of rows.entries()) row.style.visibility = cut[nth] ? "hidden" : "";
  };
  useLayoutEffect(trim);
  useEffect(() => {
    const observer = new ResizeObserver(trim);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return (
    <ol ref={list} class="log recent" aria-hidden="true">
      {lines
        .filter((line, nth) => !line.heading && !(nth === lines.length - 1 && line.text === outcome))
        .slice(-RECENT_ENTRIES)
        .map((line) => (
          <Row key={line.key} snapshot={snapshot} line={line} />
        ))}
    </ol>
  );
}
