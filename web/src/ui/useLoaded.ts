import { useEffect, useState } from "preact/hooks";
import type { Result } from "../transport";

/**
 * Loads something once, and gives the answer (null meanwhile) with a function that tries again. A
 * refusal that says how long to wait is tried again by itself, since nobody can tap a TV.
 */
export function useLoaded<T>(load: () => Promise<Result<T>>): [Result<T> | null, () => void] {
  const [answer, setAnswer] = useState<Result<T> | null>(null);
  const retry = () => setAnswer(null);
  useEffect(() => {
    if (answer === null) return void load().then(setAnswer);
    const seconds = answer.ok ? undefined : answer.details?.retry_after;
    if (seconds === undefined) return;
    const timer = setTimeout(retry, 1000 * Math.max(1, seconds));
    return () => clearTimeout(timer);
  }, [answer]);
  return [answer, retry];
}
