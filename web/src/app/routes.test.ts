import { expect, test } from "vitest";
import { routeOf } from "./routes";

test.each([
  ["/", { page: "home" }],
  ["/t/abc", { page: "table", id: "abc" }],
  ["/t/abc/", { page: "table", id: "abc" }],
  ["/t/abc/tv", { page: "tv", id: "abc" }],
  ["/t/abc/review", { page: "review", id: "abc" }],
  ["/cup", { page: "cup", tv: false }],
  ["/cup/abc/tv", { page: "cup", id: "abc", tv: true }],
  ["/cup/abc/more", { page: "missing" }],
  ["/rules", { page: "rules", game: "monopoly" }],
  ["/rules/championspoly", { page: "rules", game: "championspoly" }],
  ["/rules/chess", { page: "missing" }],
  ["/t", { page: "missing" }],
  ["/t/abc/tv/more", { page: "missing" }],
])("%s", (path, route) => {
  expect(routeOf(path)).toEqual(route);
});

test("every link to a page goes through linkTo, or it would break on a static site", () => {
  const sources = import.meta.glob<string>("/src/**/*.tsx", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  expect(Object.keys(sources).filter((path) => /href=\{?["`][/#]/.test(sources[path] ?? ""))).toEqual([]);
});
