import { useEffect, useState } from "preact/hooks";
import type { Result } from "../transport";
import { useController } from "./controller";

const RETRY_MS = 2000;

/**
 * Asks the table a question, and again whenever `about` changes. It gives null until it has the answer
 * for the present `about`, so an old answer is never shown. Nothing is asked while `about` is null.
 */
export function useAnswer<T>(about: string | null, ask: () => Promise<Result<T>>): T | null {
  const { busy } = useController();
  const [known, setKnown] = useState<{ about: string; answer: T } | null>(null);
  const stale = known?.about !== about;
  const wanted = stale && !busy.value;
  useEffect(() => {
    if (about === null || !wanted) return;
    let current = true;
    const load = async () => {
      if (!current) return;
      const result = await ask();
      if (!result.ok) setTimeout(load, RETRY_MS);
      else if (current) setKnown({ about, answer: result.value });
    };
    void load();
    return () => {
      current = false;
    };
  }, [about, wanted]);
  return stale ? null : known.answer;
}
