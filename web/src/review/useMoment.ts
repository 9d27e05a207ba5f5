import { useEffect, useRef, useState } from "preact/hooks";
import { type Moment, transport } from "../transport";
import { notify, sayError } from "../ui";

/** Loading waits this long, because a finger on the slider passes many moves that nobody wants to see. */
const SETTLE_MS = 80;
const RETRY_MS = 3000;

/** Loads the game as it stood after this move. Meanwhile it gives the last position that was loaded. */
export function useMoment(id: string, move: number): Moment | null {
  const seen = useRef(new Map<number, Moment>()).current;
  const [latest, setLatest] = useState<Moment | null>(null);
  useEffect(() => {
    let wanted = true;
    const load = async () => {
      const known = seen.get(move);
      const answer = known ? ({ ok: true, value: known } as const) : await transport.moment(id, move);
      if (answer.ok) seen.set(move, answer.value);
      if (!wanted) return;
      if (answer.ok) return setLatest(answer.value);
      notify(sayError(answer));
      timer = setTimeout(load, RETRY_MS);
    };
    let timer = setTimeout(load, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, move, seen]);
  return seen.get(move) ?? latest;
}
