/** Decides when the game is downloaded, when its engine starts, and when a new release takes over. */

import { effect, signal } from "@preact/signals";
import { address } from "../app/router";
import { routeOf } from "../app/routes";
import { isStatic } from "../app/site";
import {
  canKeep,
  deviceGames,
  downloading,
  holdThisRelease,
  isKept,
  isOnDevice,
  isOutdated,
  keepLatest,
  lookAtDevice,
  switchRelease,
} from "../transport";
import { stored } from "../ui";

const LOOK_FOR_REST_MS = 200;

/** The player has asked for a served game to be kept, so a download that was cut goes on at the next visit. */
export const wantsToKeep = stored("keep", false);

export const isConnected = signal(navigator.onLine !== false);

/** Gives the id of the table on the screen, if any. */
function shownTable(): string | null {
  const route = routeOf(address.value.pathname);
  return route.page === "table" || route.page === "tv" ? route.id : null;
}

/** Settles once it is known whether the game is on this device. */
export async function openKeptGame(): Promise<void> {
  if (!canKeep) return;
  holdThisRelease();
  await lookAtDevice().catch(() => {});
  // Someone who opens only friends' links never comes to the first page, so the switch is made here too.
  if (isOutdated.peek() && !isOnDevice(shownTable() ?? "")) await switchRelease();
}

export function stayReadyForOffline(): void {
  for (const change of ["online", "offline"]) {
    addEventListener(change, () => {
      isConnected.value = navigator.onLine;
    });
  }
  effect(() => {
    const wanted = isStatic || wantsToKeep.value || isKept.peek();
    // A first download begins even with no connection, so that the page says what it is waiting for.
    if (canKeep && wanted && (isConnected.value || !isKept.peek())) void keepLatest();
  });
  effect(() => {
    const table = shownTable();
    if (isStatic || (isKept.value && (table === null || isOnDevice(table)))) deviceGames.prepare();
  });
  effect(() => {
    if (!isOutdated.value) return;
    // The site has dropped the files that this page is still waiting for.
    if (downloading.value?.cut) void switchRelease();
    if (address.value.pathname !== "/") return;
    const timer = setInterval(() => {
      if (document.querySelector("dialog, [aria-busy=true]")) return;
      clearInterval(timer);
      void switchRelease();
    }, LOOK_FOR_REST_MS);
    return () => clearInterval(timer);
  });
}
