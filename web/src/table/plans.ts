import { useEffect, useState } from "preact/hooks";
import type { PlanStep, Plans } from "../transport";
import { useController } from "./controller";

const RETRY_MS = 2000;

export const squareOf = (action: string): number => Number(action.split(" ")[1]);

export const total = (steps: readonly PlanStep[]): number => steps.reduce((sum, { cash }) => sum + cash, 0);

export const actionsOf = (steps: readonly PlanStep[]): string[] => steps.map(({ action }) => action);

/** Loads this seat's plans, and gives null until it has those for the present position. */
export function usePlans(): Plans | null {
  const { session, snapshot, me, cash, busy } = useController();
  const { buildings, mortgaged, bank, pending } = snapshot.view;
  const owns = me === null ? [] : snapshot.player(me).owns;
  const position = JSON.stringify([me, cash, owns, buildings, mortgaged, bank, pending?.amount]);
  const [known, setKnown] = useState<{ position: string; plans: Plans } | null>(null);
  const stale = known?.position !== position;
  const wanted = stale && !busy.value;
  useEffect(() => {
    if (me === null || !wanted) return;
    let current = true;
    const load = async () => {
      if (!current) return;
      const answer = await session.plans(me);
      if (!answer.ok) setTimeout(load, RETRY_MS);
      else if (current) setKnown({ position, plans: answer.value });
    };
    void load();
    return () => {
      current = false;
    };
  }, [position, wanted]);
  return stale ? null : known.plans;
}
