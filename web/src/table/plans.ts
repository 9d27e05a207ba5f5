import { useEffect, useState } from "preact/hooks";
import type { PlanStep, Plans } from "../transport";
import { usePlay } from "./play";

export const squareOf = (action: string): number => Number(action.split(" ")[1]);

export const total = (steps: readonly PlanStep[]): number => steps.reduce((sum, { cash }) => sum + cash, 0);

export const actionsOf = (steps: readonly PlanStep[]): string[] => steps.map(({ action }) => action);

/** The server's plans for this seat. Null while those in hand are for a position that has changed. */
export function usePlans(): Plans | null {
  const { session, scene, me, cash, busy } = usePlay();
  const { buildings, mortgaged, bank, pending } = scene.view;
  const owns = me === null ? [] : scene.player(me).owns;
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
