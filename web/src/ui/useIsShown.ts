import { useEffect, useRef } from "preact/hooks";

/** The engine's download can take minutes, so what waits for it must ask whether its author is still there. */
export function useIsShown(): () => boolean {
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return () => isShown.current;
}
