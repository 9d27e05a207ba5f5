import { useEffect } from "preact/hooks";
import type { Session } from "../../session";
import type { LogEntry } from "../../transport";
import { sayError, useLoaded } from "../../ui";

interface WholeLog {
  /** This is null until the page has every entry from the start of the game. */
  log: LogEntry[] | null;
  /** This says why the early entries did not load. */
  failure: string | null;
  retry: () => void;
}

/** Loads the early entries, and does so again after an outage that failed it or left a gap in the log. */
export function useWholeLog(session: Session): WholeLog {
  const [answer, retry] = useLoaded(() => session.loadWholeLog());
  const known = session.knownLog.value;
  const whole = known[0]?.seq === 0;
  const online = session.status.value === "online";
  const gap = !whole && answer?.ok === true;
  useEffect(() => {
    if (online && (gap || answer?.ok === false)) retry();
  }, [online, gap]);
  return {
    log: whole ? known : null,
    failure: !whole && answer?.ok === false ? sayError(answer) : null,
    retry,
  };
}
