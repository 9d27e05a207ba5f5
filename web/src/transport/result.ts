import type { Refusal } from "./protocol";

/** A transport never throws. Each call gives either a value or a refusal. */
export type Result<T> = { ok: true; value: T } | ({ ok: false } & Refusal);

export const OFFLINE: Result<never> = { ok: false, code: "offline", message: "No answer." };

export function mapResult<A, B>(result: Result<A>, change: (value: A) => B): Result<B> {
  return result.ok ? { ok: true, value: change(result.value) } : result;
}

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refused = (code: string, cause: unknown = code): Result<never> => ({
  ok: false,
  code,
  message: String(cause),
});
