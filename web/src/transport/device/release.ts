/** Downloads a release's files, each once. `scripts/pack-engine.mjs` writes the list of them. */

import { siteUrl } from "../../app/site";
import type { Catalog } from "../protocol";
import { downloading, keptRelease } from "./status";

const RETRY_MS = 3000;
/** A dead connection can leave a request hanging for ever. */
const MOST_MS_FOR_A_FILE = 180_000;
const FILES_AT_ONCE = 3;

export interface Release {
  path: string;
  files: Record<string, { bytes: number; integrity: string }>;
  /** Each list holds the parts of one compressed file. */
  engine: { loader: string; runtime: string; info: { python: string } } & Record<
    "wasm" | "stdlib" | "ours" | "extras",
    string[]
  >;
  /** This file holds the schema of an edition, and the boards that the editor starts from. */
  editorData: string;
  catalog: Catalog;
}

/** Two copies of the site may share one host, so a cache's name says whose it is. */
export const cacheName = (release: string) => `dorehami ${siteUrl(release)}`;

const fetched = new Map<string, Promise<Response>>();

export async function fetchFresh(url: string, integrity?: string): Promise<Response> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), MOST_MS_FOR_A_FILE);
  try {
    // The service worker leaves a request with this header alone.
    const fresh = { cache: "no-cache", headers: { "Dorehami-Fresh": "1" } } as const;
    const response = await fetch(url, { ...fresh, integrity, priority: "low", signal: late.signal });
    if (!response.ok) throw new Error(`${url} answers ${response.status}`);
    return new Response(await response.blob(), { headers: response.headers });
  } finally {
    clearTimeout(timer);
  }
}

async function find(release: string, path: string, integrity?: string): Promise<Response> {
  const url = siteUrl(path);
  const cache = await globalThis.caches?.open(cacheName(release)).catch(() => undefined);
  const own = await cache?.match(url, { ignoreVary: true });
  if (own) return own;
  // An asset's name holds its hash, so another release's copy is as good.
  const shared = path.startsWith("assets/") && cache && (await caches.match(url, { ignoreVary: true }));
  const response = shared || (await fetchFresh(url, integrity));
  // Some hosts answer with their first page for a file that they lack, and that must not be kept for good.
  if (!integrity && response.headers.get("Content-Type")?.startsWith("text/html"))
    throw new Error(`${url} is missing`);
  // A device with no room for it can still play for as long as the page is open.
  await cache?.put(url, response.clone()).catch(() => {});
  return response;
}

/** Gives one of a release's files from the device, or else from the site. */
export async function fileOf(release: string, path: string, integrity?: string): Promise<Response> {
  const key = `${release} ${path}`;
  const file = fetched.get(key) ?? find(release, path, integrity);
  fetched.set(key, file);
  file.catch(() => fetched.delete(key));
  return (await file).clone();
}

export async function readRelease(path: string): Promise<Release> {
  return { ...(await (await fileOf(path, path)).json()), path };
}

/** Throws if the connection is cut. A further call goes on from the files that have arrived. */
export async function download(release: Release, onProgress: (done: number, total: number) => void) {
  const waiting = Object.entries(release.files);
  const total = waiting.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let done = 0;
  const next = async (): Promise<void> => {
    const [path, file] = waiting.shift() ?? [];
    if (!path || !file) return;
    await fileOf(release.path, path, file.integrity);
    done += file.bytes;
    onProgress(done, total);
    return next();
  };
  const outcomes = await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, next));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** Tries until it works, and again at once when the connection returns. */
export async function persevere<T>(attempt: () => Promise<T>, onFailure = () => {}): Promise<T> {
  for (;;) {
    try {
      return await attempt();
    } catch {
      onFailure();
      await new Promise((wake) => {
        setTimeout(wake, RETRY_MS);
        addEventListener("online", wake, { once: true });
      });
    }
  }
}

let whole: Promise<Release> | undefined;

/** Gives the running release once all its files are here, and shows the progress meanwhile. */
export function downloadThisRelease({ path, bytes }: { path: string; bytes: number }): Promise<Release> {
  const show = (done: number, cut: boolean) => {
    const before = downloading.peek();
    if (cut || !before || done > before.done)
      downloading.value = { done: Math.max(done, before?.done ?? 0), total: bytes, cut };
  };
  const attempt = async () => {
    if (keptRelease.peek() === path) return readRelease(path);
    show(0, false);
    const release = await readRelease(path);
    await download(release, (done) => show(done, false));
    downloading.value = null;
    return release;
  };
  whole ??= persevere(attempt, () => show(0, true));
  return whole;
}
