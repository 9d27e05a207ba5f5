import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Button, Icon, SeatMark } from "../../ui";
import { useController } from "../controller";
import type { Snapshot } from "../snapshot";
import { lastOutcome } from "./last-outcome";
import { excerptOf, type Row } from "./rows";
import "./log.css";

const RECENT_ENTRIES = 24;
const CARD_ENTRIES = 60;

/** Draws rows as items of a list. Each shows what it did to the cash of `cashOf`, a seat. */
export function Rows({ snapshot, rows, cashOf }: { snapshot: Snapshot; rows: Row[]; cashOf: number | null }) {
  return (
    <>
      {rows.map(({ key, seat, text, changes, heading, undone }) => {
        const change = (cashOf !== null && changes[cashOf]) || 0;
        return heading ? (
          <li key={key} class="log-turn">
            {text}
          </li>
        ) : (
          <li key={key} class="log-line">
            {seat === null ? (
              <Icon name="bank" size={14} />
            ) : (
              <SeatMark mark={snapshot.mark(seat)} size={14} />
            )}
            {undone ? <del>{text}</del> : <span>{text}</span>}
            {change !== 0 && <b class={change < 0 ? "loss" : "gain"}>{snapshot.signed(change)}</b>}
          </li>
        );
      })}
    </>
  );
}

/** Shows the end of the log beside the board. With `opens`, a button leads to the whole of it. */
export function LogCard({ opens }: { opens?: boolean }) {
  const controller = useController();
  const { snapshot, session } = controller;
  const { rows } = excerptOf(snapshot, controller.animator.match.shownOf(session.log.value), {
    count: CARD_ENTRIES,
    from: "end",
  });
  return (
    <div class="table-card log-card">
      <div class="log-card-head">
        <h2>{t("log-title")}</h2>
        {opens && (
          <Button kind="quiet" data-open="log" onClick={() => controller.toggle("log")}>
            {t("log-whole")}
          </Button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="log-scroll" tabIndex={0}>
        <ol class="log">
          <Rows snapshot={snapshot} rows={rows} cashOf={snapshot.you} />
        </ol>
      </div>
    </div>
  );
}

/** Shows as many of the last lines as fit. Screen readers skip them, since `Announcer` has read them out. */
export function Recent() {
  const controller = useController();
  const { snapshot, session } = controller;
  const outcome = lastOutcome(controller);
  const list = useRef<HTMLOListElement>(null);
  const { rows } = excerptOf(snapshot, controller.animator.match.shownOf(session.log.value), {
    count: RECENT_ENTRIES,
    from: "end",
  });
  const trim = () => {
    const top = list.current?.getBoundingClientRect().top ?? 0;
    const items = [...(list.current?.children ?? [])] as HTMLElement[];
    const cut = items.map((item) => item.getBoundingClientRect().top < top - 1);
    for (const [nth, item] of items.entries()) item.style.visibility = cut[nth] ? "hidden" : "";
  };
  useLayoutEffect(trim);
  useEffect(() => {
    const observer = new ResizeObserver(trim);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const shown = rows
    .filter((row, nth) => !row.heading && !(nth === rows.length - 1 && row.text === outcome))
    .slice(-RECENT_ENTRIES);
  return (
    <ol ref={list} class="log recent" aria-hidden="true">
      <Rows snapshot={snapshot} rows={shown} cashOf={snapshot.you} />
    </ol>
  );
}
