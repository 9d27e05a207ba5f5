import { lazy } from "../app/lazy";

/** The code and words of open tables are loaded only from a server that has them. */
export const OpenTables = lazy(async () => (await import("./OpenTables")).load(), { quietly: true });
export const AmongStrangers = lazy(async () => (await import("./AmongStrangers")).load(), { quietly: true });
