/**
 * Keeps a whole release on the device. The service worker opens the page that is stored as `KEPT`, and
 * that page names its own files, so storing another page replaces the release in one step.
 */

import { registerServiceWorker, siteUrl } from "../../app/site";
import { cacheName, download, downloadThisRelease, fetchFresh, persevere, readRelease } from "./release";
import { hasNoRoom, isKept, isOutdated, keptRelease, releaseIn, thisRelease } from "./status";

const [KEPT, NEXT] = ["kept-page", "next-page"];

const pages = () => caches.open("dorehami");

async function releaseOf(page: Response | undefined): Promise<string | undefined> {
  return page && releaseIn(new DOMParser().parseFromString(await page.clone().text(), "text/html"))?.path;
}

async function storedRelease(page: string): Promise<string | undefined> {
  return releaseOf(await (await pages()).match(siteUrl(page)));
}

/** Reads what is on the device. It asks nothing of the network. */
export async function lookAtDevice(): Promise<void> {
  const [kept, next] = [await storedRelease(KEPT), await storedRelease(NEXT)];
  keptRelease.value = kept;
  // A page that no service worker controls would only reload as itself.
  const controlled = navigator.serviceWorker.controller !== null;
  isOutdated.value = controlled && (next ?? kept ?? thisRelease?.path) !== thisRelease?.path;
}

/** Deletes the files of releases that are neither kept, nor next, nor running in an open tab. */
async function deleteUnused(latest: string): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const wanted = [latest, await storedRelease(KEPT)].flatMap((path) => (path ? [cacheName(path)] : []));
  for (const name of await caches.keys()) {
    const unused = !wanted.includes(name) && !held.some((lock) => lock.name === name);
    if (unused && name.startsWith(cacheName("assets/"))) await caches.delete(name);
  }
}

async function keepOnce(): Promise<void> {
  const page = await fetchFresh(siteUrl(""));
  const path = await releaseOf(page);
  if (!path || !thisRelease) throw new Error("Something else answered in the site's place.");
  const running = path === thisRelease.path;
  if (path !== keptRelease.peek()) {
    const release = await readRelease(path);
    await download(release, () => {});
    const stored = await (await caches.open(cacheName(path))).keys();
    const urls = new Set(stored.map(({ url }) => url));
    hasNoRoom.value = [path, ...Object.keys(release.files)].some((file) => !urls.has(siteUrl(file)));
    if (hasNoRoom.peek()) return;
  }
  // The page asked for this as it opened, but the connection may have been cut just then.
  await registerServiceWorker().catch((error) => {
    if (error instanceof TypeError) throw error;
  });
  await navigator.serviceWorker.ready;
  await (await pages()).put(siteUrl(running ? KEPT : NEXT), page);
  if (running) await (await pages()).delete(siteUrl(NEXT));
  await lookAtDevice();
  if (navigator.locks) await deleteUnused(path);
}

let keeping: Promise<void> | null = null;

/** Downloads the site's present release, unless that is already on the device. */
export function keepLatest(): Promise<void> {
  if (thisRelease && !isKept.peek()) void downloadThisRelease(thisRelease);
  // A device that has a release asks only once, since it may stay offline for days.
  keeping ??= (isKept.peek() ? keepOnce().catch(() => {}) : persevere(keepOnce)).finally(() => {
    keeping = null;
  });
  return keeping;
}

/** Keeps this tab's files on the device for as long as it is open, even if another tab moves on. */
export function holdThisRelease(): void {
  if (thisRelease)
    void navigator.locks?.request(
      cacheName(thisRelease.path),
      { mode: "shared" },
      () => new Promise(() => {}),
    );
}

export async function switchRelease(): Promise<void> {
  const cache = await pages();
  const next = await cache.match(siteUrl(NEXT));
  if (next) await cache.put(siteUrl(KEPT), next);
  await cache.delete(siteUrl(NEXT));
  location.reload();
}
