import type { PlanStep } from "../../transport";
import { squareOf } from "../plans";

/** Gives the first steps of a plan that bring a whole set up to `level`, or null if the plan stops short. */
export function stepsTo(
  level: number,
  now: Map<number, number>,
  plan: readonly PlanStep[],
): PlanStep[] | null {
  const levels = new Map(now);
  const reached = () => Math.min(...levels.values()) >= level;
  const steps: PlanStep[] = [];
  for (const step of plan) {
    if (reached()) break;
    const square = squareOf(step.action);
    levels.set(square, (levels.get(square) ?? 0) + 1);
    steps.push(step);
  }
  return reached() ? steps : null;
}
