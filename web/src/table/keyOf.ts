const keys = new WeakMap<object, number>();
let made = 0;

/** A key that is new for each event, so that its animation starts anew. */
export function keyOf(event: object): number {
  if (!keys.has(event)) keys.set(event, ++made);
  return keys.get(event) as number;
}
