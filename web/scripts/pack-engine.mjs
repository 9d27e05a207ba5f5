// Adds Pyodide and our Python to the built client, and lists the whole as one release.
// `src/transport/device/release.ts` reads that list, and `archive.ts` beside it the archives.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip as gzipWithCallback } from "node:zlib";
import { loadPyodide } from "pyodide";

const SCRIPTS = dirname(fileURLToPath(import.meta.url));
const PYTHON = join(SCRIPTS, "../../src/dorehami");
const SITE = join(PYTHON, "server/static");
const PYODIDE = join(SCRIPTS, "../node_modules/pyodide");
/** A download that is cut loses at most this much of each file under way. */
const PART_BYTES = 256 * 1024;

const gzip = (bytes) => promisify(gzipWithCallback)(bytes, { level: 9 });
const sha256 = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

function filesUnder(folder, root = folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name === "__pycache__" || entry.name.startsWith(".") || path === SITE) return [];
    return entry.isDirectory() ? filesUnder(path, root) : [relative(root, path).replaceAll("\\", "/")];
  });
}

/** Writes a file whose name holds its hash, and gives its path. */
function emit(name, extension, bytes) {
  const path = `${name}-${sha256(bytes, "hex").slice(0, 12)}.${extension}`;
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), bytes);
  return path;
}

/** The parts are compressed here and have a plain type, since a host may compress nothing and know few types. */
async function emitParts(name, bytes) {
  const whole = await gzip(bytes);
  return Array.from({ length: Math.ceil(whole.length / PART_BYTES) }, (_, nth) =>
    emit(name, "bin", whole.subarray(nth * PART_BYTES, (nth + 1) * PART_BYTES)),
  );
}

/** An archive is a line of JSON that gives each file's path and size, and then the files. */
function archive(files) {
  const sizes = Object.entries(files).map(([path, bytes]) => [path, bytes.length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(sizes)}\n`), ...Object.values(files)]);
}

async function sortPython() {
  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
  });
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const path of filesUnder(PYTHON)) {
    pyodide.FS.mkdirTree(`${packages}/dorehami/${path}`.replace(/\/[^/]+$/, ""));
    pyodide.FS.writeFile(`${packages}/dorehami/${path}`, readFileSync(join(PYTHON, path)));
  }
  pyodide.runPython(readFileSync(join(SCRIPTS, "sort_python.py"), "utf8"));
  const sorted = await pyodide.runPythonAsync("await sort_files()");
  return sorted.toJs({ dict_converter: Object.fromEntries });
}

/** Gives each file's checksum, and about how many bytes it takes to download. */
async function describe(paths) {
  const described = paths.map(async (path) => {
    const bytes = readFileSync(join(SITE, path));
    const size = Math.min(bytes.length, (await gzip(bytes)).length);
    return [path, { bytes: size, integrity: `sha256-${sha256(bytes, "base64")}` }];
  });
  return Object.fromEntries(await Promise.all(described));
}

const fromPyodide = (name) => readFileSync(join(PYODIDE, name));
const wasm = emitParts("assets/wasm", fromPyodide("pyodide.asm.wasm"));
const { catalog, editor, stdlib, ours, extras } = await sortPython().catch((error) => {
  // Node.js would print the whole of Pyodide, which is one line, above the error.
  console.error(error.message ?? error);
  process.exit(1);
});
const engine = {
  // Some hosts do not know that .mjs is JavaScript.
  loader: emit("assets/pyodide", "js", fromPyodide("pyodide.mjs")),
  runtime: emit("assets/pyodide-runtime", "js", fromPyodide("pyodide.asm.mjs")),
  info: JSON.parse(fromPyodide("pyodide-lock.json")).info,
  wasm: await wasm,
  stdlib: await emitParts("assets/stdlib", archive(stdlib)),
  ours: await emitParts("assets/dorehami", archive(ours)),
  extras: await emitParts("extras/python", archive(extras)),
};
const editorData = emit("assets/editor-data", "json", editor);
const needed = filesUnder(SITE).filter((path) => !/^(extras\/|index\.html$|sw\.js$)/.test(path));
const files = await describe(needed);
const release = emit(
  "assets/release",
  "json",
  JSON.stringify({ files, engine, editorData, catalog: JSON.parse(catalog) }),
);
const bytes = Object.values(files).reduce((sum, file) => sum + file.bytes, 0);
const page = readFileSync(join(SITE, "index.html"), "utf8");
const meta = `<meta name="release" content="${release}" data-bytes="${bytes}" />`;
writeFileSync(join(SITE, "index.html"), page.replace("</head>", `  ${meta}\n  </head>`));
console.log(`What play needs is ${(bytes / 1e6).toFixed(2)} MB.`);
