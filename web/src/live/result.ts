import type { Refusal, Wire } from "../transport/protocol";

/** The server's own refusal codes, and `offline` for no answer. The rules' codes are the engine's. */
export type ServerCode = Wire["server_code"] | "offline";

/** Nothing in this folder throws: a call gives a value or a refusal. */
export type Result<T> = { ok: true; value: T } | ({ ok: false } & Refusal);

export const OFFLINE: Result<never> = { ok: false, code: "offline", message: "No answer." };

export function mapResult<A, B>(result: Result<A>, change: (value: A) => B): Result<B> {
  return result.ok ? { ok: true, value: change(result.value) } : result;
}
