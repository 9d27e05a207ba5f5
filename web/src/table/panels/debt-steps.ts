import type { PlanStep, Plans } from "../../transport";
import { type Controller, useController } from "../controller";
import { actionsOf, positionOf, squareOf, total, usePlans } from "../plans";
import { useAnswer } from "../useAnswer";

interface Step extends PlanStep {
  /** These earlier steps, the sales from the same set, must be played first. */
  needs: number[];
}

/** Lists the proposed steps, and then those that would sell and mortgage everything else. */
function everyStep(controller: Controller, { cash, more_cash }: Plans): Step[] {
  const steps = [...cash, ...more_cash];
  const groupOf = (action: string) => controller.snapshot.square(squareOf(action)).group;
  return steps.map((step, nth) => {
    const before = actionsOf(steps.slice(0, nth));
    const free = controller.allows(step.action) && !before.includes(step.action);
    const clears = (action: string) => action.startsWith("sell") && groupOf(action) === groupOf(step.action);
    return { ...step, needs: free ? [] : before.flatMap((action, at) => (clears(action) ? [at] : [])) };
  });
}

export interface DebtSteps {
  steps: Step[];
  ticked: number[];
  toggle: (nth: number) => void;
  /** These are the ticked steps as they would really be played. It is null while the table is being asked. */
  chosen: PlanStep[] | null;
  /** This much cash would be left after paying. It is negative if the steps do not raise enough. */
  left: number;
}

/** Gives the one plan for raising a debt, which the prompt and the editor both show and play. */
export function useDebtSteps(): DebtSteps | null {
  const controller = useController();
  const { session, snapshot, me, debtTicks } = controller;
  const plans = usePlans();
  const position = positionOf(controller);
  const edited = debtTicks.value?.position === position ? debtTicks.value.ticked : null;
  const steps = plans ? everyStep(controller, plans) : [];
  const ticked = edited ?? [...(plans?.cash.keys() ?? [])];
  const listed = steps.filter((_, nth) => ticked.includes(nth));
  // Where the bank is short of houses, what a hotel fetches depends on which sales come before it.
  const preview = useAnswer(plans && edited && `${position} ${actionsOf(listed)}`, () =>
    session.preview(me as number, actionsOf(listed)),
  );
  if (!plans) return null;
  const toggle = (nth: number) => {
    const kept = ticked.filter((at) => at !== nth && !steps[at]?.needs.includes(nth));
    const added = new Set([...ticked, ...(steps[nth]?.needs ?? []), nth]);
    debtTicks.value = { position, ticked: ticked.includes(nth) ? kept : [...added] };
  };
  const chosen = edited ? (preview?.steps ?? null) : listed;
  const left = controller.cash + total(chosen ?? listed) - (snapshot.view.pending?.amount ?? 0);
  return { steps, ticked, toggle, chosen, left };
}
