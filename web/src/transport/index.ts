import { serverTransport } from "./server";
import type { Transport } from "./transport";

export type * from "./protocol";
export { randomHex } from "./random";
export { mapResult, OFFLINE, type Result } from "./result";
export type * from "./transport";

export const transport: Transport = serverTransport;
