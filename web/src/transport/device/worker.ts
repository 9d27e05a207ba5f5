/** The web worker that runs `dorehami.browser` on Pyodide. */

import { expose } from "comlink";
import type { Lockfile, loadPyodide, PyodideAPI } from "pyodide";
import { filesIn, unzipped } from "./archive";
import { TableStore } from "./store";

export interface EngineFiles {
  loader: string;
  runtime: string;
  info: { python: string };
  wasm: Blob[];
  archives: Blob[][];
}

/** Pyodide insists on a zipped standard library. Ours comes in an archive, so it gets an empty one. */
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** Python refuses any longer file, so a film that was chosen by mistake need not fill the memory. */
const MOST_FILE_BYTES = 64 * 2 ** 20;

let pyodide: PyodideAPI;
/** Python's files go in this folder. */
let library: string;
let python: { call(method: string, json: string, file?: unknown): Promise<string> & { destroy(): void } };

function write(files: PyodideAPI["FS"], archive: [string, Uint8Array][]): void {
  for (const [path, bytes] of archive) {
    files.mkdirTree((library + path).replace(/\/[^/]+$/, ""));
    files.writeFile(library + path, bytes);
  }
}

/** Pyodide fetches its two large files by name. It gets them from here, and can reach nothing else. */
function serve(wasm: Blob[]): void {
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? new Response(unzipped(wasm), { headers }) : new Response(EMPTY_ZIP);
}

/** Pyodide only logs it when a browser cannot run its WebAssembly, and then waits for ever. */
function wasmFailure(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(fail);
      return instance;
    };
  });
}

async function load({ loader, runtime, info, wasm, archives }: EngineFiles): Promise<PyodideAPI> {
  const contents = Promise.all(archives.map(filesIn));
  const [loading, module] = await Promise.all([loader, runtime].map((url) => import(/* @vite-ignore */ url)));
  library = `/lib/python${info.python.replace(/\.\d+$/, "")}/`;
  serve(wasm);
  return (loading.loadPyodide as typeof loadPyodide)({
    indexURL: new URL(".", loader).href,
    createPyodideModule: module.default,
    lockFileContents: { info, packages: {} } as Lockfile,
    env: { PYTHONPATH: library, PYTHONDONTWRITEBYTECODE: "1" },
    async fsInit(files) {
      for (const archive of await contents) write(files, archive);
    },
  });
}

const engine = {
  async start(files: EngineFiles, site: string): Promise<void> {
    pyodide = await Promise.race([wasmFailure(), load(files)]);
    const store = new TableStore() as unknown as Record<string, (...given: unknown[]) => Promise<unknown>>;
    const bridge = async (method: string, json: string) =>
      JSON.stringify(await store[method]?.(...JSON.parse(json)));
    // A table's messages share the port of the answers, so a move's state arrives before its answer.
    python = pyodide
      .pyimport("dorehami.browser.worker")
      .Worker(bridge, (json: string) => postMessage(json), site);
  },

  async call(method: string, json: string, file?: Blob): Promise<string> {
    const bytes =
      file && pyodide.toPy(new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer()));
    try {
      return await python.call(method, json, bytes);
    } finally {
      bytes?.destroy();
    }
  },

  /** Adds the code for spreadsheets and printing. */
  async addExtras(archive: Blob[], packages: Blob): Promise<void> {
    write(pyodide.FS, await filesIn(archive));
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
    pyodide.unpackArchive(await packages.arrayBuffer(), "zip", { extractDir: `${library}site-packages` });
    pyodide.runPython("importlib.invalidate_caches()");
  },
};

export type Engine = typeof engine;

expose(engine);
