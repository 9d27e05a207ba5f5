import { effect } from "@preact/signals";
import { direction, language, t } from "../i18n";
import { registerServiceWorker, siteUrl } from "./site";

const RETRY_SECONDS = 3;

const WAITING_STYLE =
  "margin: 40vh 2em 0; background: #172f73; color: #fffbf2; font: 1.25rem/1.6 sans-serif; text-align: center";

/** Makes a page that says that the server is out of reach, and reloads itself. */
function waitingPage(): Response {
  const page = `<!doctype html><html lang="${language.value}" dir="${direction.value}">
    <meta name="viewport" content="width=device-width"><meta http-equiv="refresh" content="${RETRY_SECONDS}">
    <link rel="icon" href="data:,"><title>${t("app-name")}</title><body style="${WAITING_STYLE}">${t("room-offline")}`;
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Stores that page for the service worker, since an installed game has no reload button. */
export function prepareForOffline(): void {
  if (!navigator.serviceWorker || !globalThis.caches) return;
  // A private window may refuse either; the browser's own error page then shows.
  registerServiceWorker().catch(() => {});
  effect(() => {
    const page = waitingPage();
    caches
      .open("dorehami")
      .then((cache) => cache.put(siteUrl("waiting"), page))
      .catch(() => {});
  });
}
