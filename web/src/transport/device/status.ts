/** What the screens may know of the game on this device without loading its engine. */

import { computed, signal } from "@preact/signals";

/** The page names its release, whose list of files says what to download. The development server's does not. */
export function releaseIn(page: Document | undefined): { path: string; bytes: number } | null {
  const meta = page?.querySelector<HTMLMetaElement>("meta[name=release]");
  return meta ? { path: meta.content, bytes: Number(meta.dataset.bytes) } : null;
}

export const thisRelease = releaseIn(globalThis.document);

/** Browsers allow an offline copy only over https and on localhost, and not in every private window. */
export const canKeep = Boolean(thisRelease && navigator.serviceWorker && globalThis.caches);

/** This names the release that is on the device, whole. */
export const keptRelease = signal<string | undefined>(undefined);

/** This says whether the game opens with no connection. */
export const isKept = computed(() => keptRelease.value !== undefined);

/** This is the download under way, in bytes. One that is `cut` goes on by itself. */
export const downloading = signal<{ done: number; total: number; cut: boolean } | null>(null);

/** The browser had no room for the offline copy. */
export const hasNoRoom = signal(false);

/** A newer release is on the device, whole, and waits for a moment between games. */
export const isOutdated = signal(false);

/** `dorehami.browser` gives its tables such ids. */
export const isOnDevice = (id: string) => id.startsWith("here-");
