import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>(["/src/**/*.{ts,tsx}", "!/src/**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const filesMatching = (pattern: RegExp) =>
  Object.keys(SOURCES).filter((path) => pattern.test(SOURCES[path] ?? ""));

test("only the server's transport uses the network or names a route", () => {
  const network = /\bfetch\(|WebSocket|partysocket|XMLHttpRequest|EventSource|sendBeacon|\/api\b/;
  const folders = filesMatching(network).map((path) => path.replace(/[^/]+$/, ""));
  expect(new Set(folders)).toEqual(new Set(["/src/transport/server/"]));
});

test("only the file that chooses the transport imports the server's", () => {
  expect(filesMatching(/(from |import\()"[^"]*\/server(\/[^"]*)?"/)).toEqual(["/src/transport/index.ts"]);
});
