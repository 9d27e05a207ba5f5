import { type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "./stored";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const theme = stored<Theme>("theme", "auto", (value) => THEMES.includes(value as Theme));
export const sound = stored("sound", true);
/** With this on, each part of the game is explained the first time that it comes up. */
export const tips = stored("tips", true);

/** Makes a signal that follows a media query. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener("change", (event) => {
    matches.value = event.matches;
  });
  return matches;
}

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
