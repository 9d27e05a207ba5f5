import type { GameName } from "../transport";
import { DEFAULT_GAME, GAMES } from "./games";

export type Route =
  | { page: "home" }
  | { page: "table" | "tv" | "review"; id: string }
  | { page: "rules"; game: GameName }
  | { page: "boards"; id?: string }
  | { page: "cup"; id?: string; tv: boolean }
  | { page: "circles"; id?: string }
  | { page: "practice" }
  | { page: "missing" };

export function routeOf(path: string): Route {
  const [first, second, third, ...rest] = path.split("/").filter(Boolean);
  if (first === undefined || path === "/index.html") return { page: "home" };
  if (first === "t" && second && rest.length === 0) {
    if (third === undefined) return { page: "table", id: second };
    if (third === "tv" || third === "review") return { page: third, id: second };
  }
  if (first === "cup" && (third ?? "tv") === "tv" && rest.length === 0)
    return { page: "cup", id: second, tv: third === "tv" };
  if (first === (second ? "c" : "me") && third === undefined) return { page: "circles", id: second };
  if (first === "practice" && second === undefined) return { page: first };
  if (first === "boards" && third === undefined) return { page: "boards", id: second };
  const game = GAMES.find((name) => name === (second ?? DEFAULT_GAME));
  if (first === "rules" && game && third === undefined) return { page: "rules", game };
  return { page: "missing" };
}
