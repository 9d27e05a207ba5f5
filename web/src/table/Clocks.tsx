import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatClock, t } from "../i18n";
import { Icon } from "../ui";
import { useController } from "./controller";

const TICK_MS = 250;
const URGENT_SECONDS = 10;
const LAST_MINUTES = 5;

/** Gives the whole seconds left on one of the table's clocks, or null if it has no such clock. */
function useSecondsLeft(clock: "game_left" | "decision_left"): number | null {
  const { session } = useController();
  const read = () => {
    const left = session.secondsLeft(clock);
    return left === null ? null : Math.ceil(left);
  };
  const [, tick] = useState(read);
  const left = read();
  useEffect(() => {
    if (left === null) return;
    const timer = setInterval(() => tick(read), TICK_MS);
    return () => clearInterval(timer);
  }, [left === null]);
  return left;
}

function Chip(props: { name: string; urgent: boolean; children: string }) {
  return (
    <span class="chip clock" role="timer" aria-label={t(props.name)} data-urgent={props.urgent || undefined}>
      <Icon name="clock" size={14} />
      {props.children}
    </span>
  );
}

export function GameClock() {
  const { pending, time_called } = useController().snapshot.view;
  const left = useSecondsLeft("game_left");
  if (!pending || (left === null && !time_called)) return null;
  const minutes = Math.ceil((left ?? 0) / 60);
  const running = minutes > LAST_MINUTES ? t("table-minutes", { minutes }) : formatClock(left ?? 0);
  return (
    <Chip name="table-game-clock" urgent={time_called || minutes <= LAST_MINUTES}>
      {time_called ? t("table-last-turn") : running}
    </Chip>
  );
}

/** Without a decision clock, `otherwise` takes its place. */
export function DecisionClock({ otherwise }: { otherwise?: VNode | false }) {
  const left = useSecondsLeft("decision_left");
  if (left === null) return otherwise || null;
  return (
    <Chip name="table-decision-clock" urgent={left <= URGENT_SECONDS}>
      {formatClock(left)}
    </Chip>
  );
}
