import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Puts the focus on a heading whenever `reason` changes to something: a screen reader reads the
 * question, Tab reaches its first answer, and a stray Enter presses nothing.
 */
export function useHeadingFocus(reason: string | null) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const busyElsewhere = document.activeElement?.closest("dialog[open], input, textarea");
    if (reason !== null && !busyElsewhere) heading.current?.focus({ preventScroll: true });
  }, [reason]);
  return heading;
}
