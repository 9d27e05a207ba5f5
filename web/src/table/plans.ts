import type { PlanStep, Plans } from "../transport";
import { type Controller, useController } from "./controller";
import { useAnswer } from "./useAnswer";

export const squareOf = (action: string): number => Number(action.split(" ")[1]);

export const total = (steps: readonly PlanStep[]): number => steps.reduce((sum, { cash }) => sum + cash, 0);

export const actionsOf = (steps: readonly PlanStep[]): string[] => steps.map(({ action }) => action);

/** Sums up all that this seat's plans depend on. */
export function positionOf({ snapshot, me, cash, deciding }: Controller): string {
  const { buildings, mortgaged, bank, decision, legal } = snapshot.view;
  const owns = me === null ? [] : snapshot.player(me).owns;
  const building = legal.filter((action) => action.startsWith("build"));
  return JSON.stringify([me, cash, owns, buildings, mortgaged, bank, building, deciding && decision]);
}

/** Loads this seat's plans, and gives null until it has those for the present position. */
export function usePlans(): Plans | null {
  const controller = useController();
  const { session, me } = controller;
  return useAnswer(me === null ? null : positionOf(controller), () => session.plans(me as number));
}
