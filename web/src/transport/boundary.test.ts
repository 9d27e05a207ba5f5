import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>(["/src/**/*.{ts,tsx}", "!/src/**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const filesMatching = (pattern: RegExp) =>
  Object.keys(SOURCES).filter((path) => pattern.test(SOURCES[path] ?? ""));

test("only the transports use the network, and only the server's names a route", () => {
  const network = /\bfetch\(|WebSocket|partysocket|XMLHttpRequest|EventSource|sendBeacon/;
  const folders = (pattern: RegExp) =>
    new Set(filesMatching(pattern).map((path) => path.replace(/[^/]+$/, "")));
  expect(folders(network)).toEqual(new Set(["/src/transport/server/", "/src/transport/device/"]));
  expect(folders(/\/api\b/)).toEqual(new Set(["/src/transport/server/"]));
});

test("only the file that chooses the transport imports the server's", () => {
  expect(filesMatching(/(from |import\()"[^"]*\/server(\/[^"]*)?"/)).toEqual(["/src/transport/index.ts"]);
});
