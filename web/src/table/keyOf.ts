const keys = new WeakMap<object, number>();
let made = 0;

/** Gives each object a key of its own, so that a new event restarts its animation. */
export function keyOf(event: object): number {
  if (!keys.has(event)) keys.set(event, ++made);
  return keys.get(event) as number;
}
