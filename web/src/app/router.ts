import { signal } from "@preact/signals";
import type { GameName } from "../transport";
import { hideToast } from "../ui";
import { routeOf } from "./routes";

export const address = signal(new URL(location.href));
/** Rules that are opened from a table show in a sheet over it, so that the game stays connected. */
export const rulesOverlay = signal<{ game: GameName; anchor: string } | null>(null);

function arrive(): void {
  hideToast();
  rulesOverlay.value = null;
  address.value = new URL(location.href);
}

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  arrive();
  scrollTo(0, 0);
}

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin) return;
  event.preventDefault();
  const route = routeOf(link.pathname);
  if (route.page === "rules" && routeOf(location.pathname).page === "table") {
    rulesOverlay.value = { game: route.game, anchor: link.hash.slice(1) };
  } else {
    navigate(link.pathname + link.hash);
  }
}

/** Lets plain links and the Back button change the page without loading it again. */
export function followLinks(): void {
  document.addEventListener("click", follow);
  addEventListener("popstate", arrive);
}
