import { useEffect, useRef, useState } from "preact/hooks";

/** A second tap that comes within this time may have been aimed at the row that has gone. */
const SECOND_TAP_MS = 1000;

/** Says whether a list of this length lost a row a moment ago, so that others slid into its place. */
export function useJustShrunk(length: number): boolean {
  const list = useRef({ length, shrinks: 0 }).current;
  if (length < list.length) list.shrinks++;
  list.length = length;
  const [settled, setSettled] = useState(0);
  useEffect(() => {
    const timer = setTimeout(setSettled, SECOND_TAP_MS, list.shrinks);
    return () => clearTimeout(timer);
  }, [list.shrinks]);
  return settled < list.shrinks;
}
