import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A layer lies over a page, as a sheet or a panel does. */
interface Layer {
  close: () => void;
  /** Play goes on as usual under a passive layer, such as the enlarged board. */
  passive: boolean;
}

/** The topmost layer is last. */
export const openLayers = signal<readonly Layer[]>([]);

/** Closes all but the lowest `count` layers. */
export function closeLayersAbove(count: number): void {
  const open = openLayers.peek();
  openLayers.value = open.slice(0, count);
  for (const layer of open.slice(count).reverse()) layer.close();
}

/** Makes a component a layer while it is `open`, so that the browser's Back button calls `close`. */
export function useLayer(close: () => void, open = true, { passive = false } = {}): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    const layer = { close: () => latest.current(), passive };
    openLayers.value = [...openLayers.peek(), layer];
    return () => {
      openLayers.value = openLayers.peek().filter((other) => other !== layer);
    };
  }, [open]);
}
