/** Starts the worker when it is first wanted, and again if it has crashed. */

import { type Remote, wrap } from "comlink";
import { isStatic, siteUrl } from "../../app/site";
import type { ServerMessage } from "../protocol";
import { ok, type Result, refused } from "../result";
import { downloadThisRelease, fileOf, type Release } from "./release";
import { isKept, thisRelease } from "./status";
import type { Engine } from "./worker";

/** `dorehami site` and the server both offer this file, which is made of their own Python packages. */
const PACKAGES = "extras/packages.zip";

interface Running {
  engine: Remote<Engine>;
  release: Release;
  /** This is rejected if the worker dies, so that no call waits for ever. */
  crashed: Promise<never>;
  stop(cause: unknown): void;
  hasExtras?: boolean;
}

let running: Promise<Result<Running>> | null = null;
let listener: (message: ServerMessage) => void = () => {};

/** The worker shows one table at a time, so its messages have one listener. */
export function listen(onMessage: (message: ServerMessage) => void): void {
  listener = onMessage;
}

const blobsOf = ({ path }: Release, parts: string[]) =>
  Promise.all(parts.map(async (part) => (await fileOf(path, part)).blob()));

async function start(): Promise<Result<Running>> {
  if (!thisRelease || !globalThis.WebAssembly || !globalThis.DecompressionStream)
    return refused("engine_unsupported");
  const release = await downloadThisRelease(thisRelease);
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let fail: (cause: unknown) => void;
  const crashed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  const stop = (cause: unknown) => {
    worker.terminate();
    running = null;
    fail(cause);
  };
  worker.addEventListener("error", ({ message }) => {
    stop(message);
    listener({ type: "refused", key: null, refusal: { code: "device_failed", message } });
  });
  worker.addEventListener("message", ({ data }) => typeof data === "string" && listener(JSON.parse(data)));
  const engine = wrap<Engine>(worker);
  try {
    const { loader, runtime, info, wasm, stdlib, ours } = release.engine;
    const [binary, archives] = await Promise.all([
      blobsOf(release, wasm),
      Promise.all([stdlib, ours].map((parts) => blobsOf(release, parts))),
    ]);
    const files = { loader: siteUrl(loader), runtime: siteUrl(runtime), info, wasm: binary, archives };
    const site = isStatic ? `${siteUrl("")}#` : location.origin;
    await Promise.race([crashed, engine.start(files, site)]);
    return ok({ engine, release, crashed, stop });
  } catch (error) {
    stop(error);
    const unsupported = /^(Compile|Link|Syntax)Error/.test(String(error));
    return refused(unsupported ? "engine_unsupported" : "device_failed", error);
  }
}

export function startEngine(): Promise<Result<Running>> {
  running ??= start();
  return running;
}

/** Calls a method of `Device` or `Boards` in `dorehami.browser`. */
export async function call<T>(method: string, given: unknown[] = [], file?: Blob): Promise<Result<T>> {
  const started = await startEngine();
  if (!started.ok) return started;
  const { engine, crashed, stop } = started.value;
  try {
    return JSON.parse(await Promise.race([crashed, engine.call(method, JSON.stringify(given), file)]));
  } catch (error) {
    // Python answers its own errors, so this one has left Pyodide unfit for use.
    stop(error);
    listener({ type: "refused", key: null, refusal: { code: "device_failed", message: String(error) } });
    return refused("device_failed", error);
  }
}

const extrasOf = (release: Release) =>
  blobsOf(release, [PACKAGES, ...release.engine.extras]).catch(() => null);

let keepingExtras = false;

/** Whoever edits a board in a kept game will want to print or save it, perhaps with no connection. */
export async function keepExtras(): Promise<void> {
  if (keepingExtras || !isKept.peek()) return;
  keepingExtras = true;
  const started = await startEngine();
  if (started.ok) await extrasOf(started.value.release);
}

/** Like `call`, for a method that reads or writes a board's file. Its code is downloaded the first time. */
export async function callWithExtras<T>(method: string, given: unknown[], file?: Blob): Promise<Result<T>> {
  const started = await startEngine();
  if (!started.ok) return started;
  const { engine, release, hasExtras } = started.value;
  if (!hasExtras) {
    const blobs = await extrasOf(release);
    if (!blobs) return refused("needs_extras");
    const [packages, ...archive] = blobs as [Blob, ...Blob[]];
    try {
      await engine.addExtras(archive, packages);
    } catch (error) {
      return refused("device_failed", error);
    }
    started.value.hasExtras = true;
  }
  return call(method, given, file);
}
