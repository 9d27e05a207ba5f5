import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion, useLayer } from "../../ui";
import { WIDEST_PHONE } from "./Square";

const ZOOM = 2;

/** This outlasts the board, which a panel replaces for a while. */
export const wantsZoom = signal(false);

interface Props {
  /** An enlarged board scrolls to keep this square in view. */
  follow: number;
  /** `small` says whether the board, before any enlarging, is as small as a phone's. */
  children: (small: boolean) => ComponentChildren;
}

/** Makes the board the largest square that fits, or on a phone perhaps twice that, to be scrolled. */
export function BoardFrame({ follow, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [side, setSide] = useState(0);
  const small = side <= WIDEST_PHONE;
  const zoomed = small && wantsZoom.value;
  const shrink = () => {
    wantsZoom.value = false;
  };
  useLayer(shrink, zoomed, { passive: true });

  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    const resize = () => setSide(Math.min(box.offsetWidth, box.offsetHeight));
    const observer = new ResizeObserver(resize);
    resize();
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    const square = box.querySelector<HTMLElement>(`[data-square="${follow}"]`);
    if (!zoomed || !square) return;
    box.scrollTo({
      left: square.offsetLeft + (square.offsetWidth - box.clientWidth) / 2,
      top: square.offsetTop + (square.offsetHeight - box.clientHeight) / 2,
      behavior: reducedMotion.peek() ? "auto" : "smooth",
    });
  }, [follow, zoomed]);

  return (
    <div
      ref={frame}
      class="board-frame"
      data-zoomed={zoomed || undefined}
      style={{ "--side": `${side}px`, "--zoom": zoomed ? ZOOM : 1 }}
    >
      {children(small)}
    </div>
  );
}
