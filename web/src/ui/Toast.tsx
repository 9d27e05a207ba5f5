import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const SHOWN_MS = 5000;
const notice = signal<{ text: string } | null>(null);

/** Says one line for a few seconds, to screen readers too. */
export function notify(text: string): void {
  notice.value = { text };
}

export function hideToast(): void {
  notice.value = null;
}

export function Toast() {
  const current = notice.value;
  const bubble = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // As a popover it stands above an open sheet.
    bubble.current?.showPopover?.();
    const timer = setTimeout(hideToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div role="status">
      {current && (
        <p ref={bubble} key={current.text} class="toast" popover="manual">
          {current.text}
        </p>
      )}
    </div>
  );
}
