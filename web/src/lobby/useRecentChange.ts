import { useEffect, useRef, useState } from "preact/hooks";

/** A tap that comes within this time of a change may have been aimed at what was there before. */
const SECOND_TAP_MS = 1000;

/** Gives how much a number changed by, for a moment after it did, and otherwise 0. */
export function useRecentChange(value: number): number {
  const last = useRef({ value, by: 0 });
  if (value !== last.current.value) last.current = { value, by: value - last.current.value };
  const change = last.current;
  const [expired, setExpired] = useState(change);
  useEffect(() => {
    const timer = setTimeout(setExpired, SECOND_TAP_MS, change);
    return () => clearTimeout(timer);
  }, [change]);
  return change === expired ? 0 : change.by;
}
