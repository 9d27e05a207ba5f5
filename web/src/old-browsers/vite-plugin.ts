import type { Plugin } from "vite";
import { cssFallbacks } from "./css-fallbacks.ts";

/** TVs of 2023 run this version. `public/too-old.js` turns away the browsers before these. */
export const OLDEST_CHROMIUM = 94;
const OLDEST_BROWSERS = [`chrome${OLDEST_CHROMIUM}`, "safari15.4", "firefox98"];

/** Builds the client in the syntax that the oldest browsers read, with fallbacks for newer CSS. */
export function oldBrowsers(): Plugin {
  return {
    name: "old-browsers",
    config: () => ({ build: { target: OLDEST_BROWSERS }, css: { postcss: { plugins: [cssFallbacks] } } }),
  };
}
