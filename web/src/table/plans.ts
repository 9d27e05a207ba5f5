import { useEffect, useState } from "preact/hooks";
import type { PlanStep, Plans } from "../transport";
import { useController } from "./controller";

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
    void session.plans(me).then((answer) => {
      if (current && answer.ok) setKnown({ position, plans: answer.value });
    });
    return () => {
      current = false;
    };
  }, [position, wanted]);
  return stale ? null : known.plans;
}
