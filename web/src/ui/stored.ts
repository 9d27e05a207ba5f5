import { type Signal, signal } from "@preact/signals";

/** The 1 is the version of what is stored. A later shape must take a new prefix, and still read this one. */
const PREFIX = "dorehami.1.";

/**
 * Makes a signal that this device remembers, and that its tabs share. Where storage is refused or
 * full, it lasts as long as the page.
 */
export function stored<T>(
  name: string,
  initial: T,
  valid: (value: unknown) => boolean = (value) => typeof value === typeof initial,
): Signal<T> {
  const key = PREFIX + name;
  const read = (): T => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
      return value !== null && valid(value) ? (value as T) : initial;
    } catch {
      return initial;
    }
  };
  const kept = signal(read());
  let last = kept.peek();
  kept.subscribe((value) => {
    if (value === last) return;
    last = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The value stays in memory.
    }
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== key) return;
    last = read();
    kept.value = last;
  });
  return kept;
}

/** Says whether the storage really took this value of a `stored` signal. */
export function isRemembered(name: string, value: unknown): boolean {
  try {
    return localStorage.getItem(PREFIX + name) === JSON.stringify(value);
  } catch {
    return false;
  }
}
