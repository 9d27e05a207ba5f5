import { signal } from "@preact/signals";
import type { GameName } from "../transport";
import { hideToast } from "../ui";
import { followHistory, leavePage } from "./layer-history";
import { routeOf } from "./routes";
import { isStatic } from "./site";

/** Gives the `href` for a page's path. A plain web host has only the one page, so there it follows the `#`. */
export const linkTo = (path: string) => (isStatic ? `#${path}` : path);

/** Undoes `linkTo`. */
function addressOf({ href, hash }: { href: string; hash: string }): URL {
  return new URL(isStatic ? `${location.origin}/${hash.replace(/^#\/*/, "")}` : href);
}

export const address = signal(addressOf(location));
/** Rules that are opened from a table show in a sheet over it, so that the game stays connected. */
export const rulesOverlay = signal<{ game: GameName; anchor: string } | null>(null);

function arrive(): void {
  hideToast();
  rulesOverlay.value = null;
  address.value = addressOf(location);
}

export function navigate(to: string, { replace = false } = {}): void {
  leavePage(() => {
    history[replace ? "replaceState" : "pushState"](null, "", linkTo(to));
    arrive();
    scrollTo(0, 0);
  });
}

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin) return;
  event.preventDefault();
  const { pathname, search, hash } = addressOf(link);
  const route = routeOf(pathname);
  if (route.page === "rules" && routeOf(address.peek().pathname).page === "table") {
    rulesOverlay.value = { game: route.game, anchor: hash.slice(1) };
  } else {
    navigate(pathname + search + hash);
  }
}

/** Lets plain links and the Back button change the page without loading it again. */
export function followLinks(): void {
  document.addEventListener("click", follow);
  followHistory(arrive);
}
