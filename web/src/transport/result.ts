import type { Refusal } from "./protocol";

/** A transport never throws. Each call gives either a value or a refusal. */
export type Result<T> = { ok: true; value: T } | ({ ok: false } & Refusal);

export const OFFLINE: Result<never> = { ok: false, code: "offline", message: "No answer." };

export function mapResult<A, B>(result: Result<A>, change: (value: A) => B): Result<B> {
  return result.ok ? { ok: true, value: change(result.value) } : result;
}
