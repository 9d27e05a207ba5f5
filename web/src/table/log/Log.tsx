import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Icon, SeatMark } from "../../ui";
import { news } from "../ask/news";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import { type Line, wordsOf } from "./lines";
import "./log.css";

const RECENT_ENTRIES = 24;
const CARD_ENTRIES = 60;

function Row({ scene, line, undone }: { scene: Scene; line: Line; undone?: boolean }) {
  const { seat, text, change, heading } = line;
  if (heading) return <li class="log-turn">{text}</li>;
  return (
    <li class="log-line">
      {seat === null ? <Icon name="bank" size={14} /> : <SeatMark token={scene.mark(seat)} size={14} />}
      {undone ? <del>{text}</del> : <span>{text}</span>}
      {change !== 0 && <b class={change < 0 ? "loss" : "gain"}>{scene.signed(change)}</b>}
    </li>
  );
}

/** It reads downwards, and stays scrolled to its end. */
export function Log({ entries = Infinity }: { entries?: number }) {
  const { scene, session } = usePlay();
  const log = session.log.value.slice(-entries);
  const undone = new Set(log.map(({ undoes }) => undoes));
  const rows = log.flatMap((entry) => {
    const gone = undone.has(entry.seq);
    const lines = wordsOf(scene, entry).filter(({ heading }) => !(heading && gone));
    return lines.map((line) => <Row key={line.key} scene={scene} line={line} undone={gone} />);
  });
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

/** As many of the last lines as fit whole. A screen reader has heard them already. */
export function Recent() {
  const play = usePlay();
  const { scene, session } = play;
  const told = news(play);
  const list = useRef<HTMLOListElement>(null);
  const lines = session.log.value.slice(-RECENT_ENTRIES).flatMap((entry) => wordsOf(scene, entry));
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
        .filter((line, nth) => !line.heading && !(nth === lines.length - 1 && line.text === told))
        .slice(-RECENT_ENTRIES)
        .map((line) => (
          <Row key={line.key} scene={scene} line={line} />
        ))}
    </ol>
  );
}
