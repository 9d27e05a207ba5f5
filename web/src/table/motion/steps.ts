import type { Sound } from "./sound";

/** Every step of an animation calls `show`. One that is not skipped also has its sound, effect and pause. */
export interface Step {
  ms: number;
  show?: () => void;
  effect?: () => void;
  sound?: Sound;
}

export interface QueuedStep extends Step {
  /** This says that the step concerns one of this device's players. */
  mine: boolean;
  skipped?: boolean;
}

/** A step takes at least a frame however fast it goes, so no more than this many are played. */
const MOST_STEPS = 120;
/** The others' steps keep this share of the time, however much concerns this device. */
const OTHERS_SHARE = 0.25;

export const totalMs = (steps: readonly Step[]) => steps.reduce((sum, { ms }) => sum + ms, 0);

/** Stretches or squeezes the steps to take this long together. */
export function scaleTo(steps: readonly Step[], ms: number): void {
  const total = totalMs(steps);
  if (total) for (const step of steps) step.ms *= ms / total;
}

export function skip(steps: readonly QueuedStep[]): void {
  for (const step of steps) Object.assign(step, { skipped: true, ms: 0 });
}

/** Speeds a backlog up to fit into `ms`. What concerns other players gives way first, and the oldest first. */
export function fitBacklog(steps: readonly QueuedStep[], ms: number): void {
  const played = steps.filter(({ skipped }) => !skipped);
  const [mine, others] = [played.filter((step) => step.mine), played.filter((step) => !step.mine)];
  skip([...others, ...mine].slice(0, -MOST_STEPS));
  if (totalMs(played) <= ms) return;
  const forOthers = Math.min(totalMs(others), Math.max(ms - totalMs(mine), ms * OTHERS_SHARE));
  scaleTo(others, forOthers);
  scaleTo(mine, Math.min(totalMs(mine), ms - forOthers));
}
