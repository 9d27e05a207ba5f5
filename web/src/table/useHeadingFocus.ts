import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Focuses a heading whenever `reason` changes to something other than null. A screen reader then
 * reads the question, Tab reaches its first answer, and a stray Enter presses nothing.
 */
export function useHeadingFocus(reason: string | null) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const busyElsewhere = document.activeElement?.closest("dialog[open], input, textarea");
    if (reason !== null && !busyElsewhere) heading.current?.focus({ preventScroll: true });
  }, [reason]);
  return heading;
}
