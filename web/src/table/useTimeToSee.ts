import { useRef } from "preact/hooks";

/** It takes about this long to notice a change and stop a tap. */
const REACTION_MS = 400;

/** Tells whether `value` has stood unchanged for long enough that a tap can have meant it. */
export function useTimeToSee(value: unknown): () => boolean {
  const seen = useRef({ value, since: -Infinity });
  if (seen.current.value !== value) seen.current = { value, since: performance.now() };
  return () => performance.now() - seen.current.since > REACTION_MS;
}
