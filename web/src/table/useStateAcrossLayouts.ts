import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { layout } from "./layout";

/** These values are on their way from a component of the old layout to its twin in the new one. */
const carried = new Map<string, unknown>();

/**
 * As `useState`, but the value survives turning a tablet or resizing a window. The wide layout and
 * the others are different trees, so such a change makes every component anew.
 */
export function useStateAcrossLayouts<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, set] = useState(carried.has(name) ? (carried.get(name) as T) : initial);
  const latest = useRef({ value, shownIn: layout.peek() });
  latest.current.value = value;
  useLayoutEffect(
    () => () => {
      if ((latest.current.shownIn === "wide") === (layout.peek() === "wide")) return;
      carried.set(name, latest.current.value);
      queueMicrotask(() => carried.delete(name));
    },
    [name],
  );
  return [value, set];
}
