import { has, t } from "../i18n";
import type { Result } from "../transport";
import { notify } from "./Toast";

/** Words a refusal, whether the table's or the rules', in the player's language. */
export function sayError({ code }: { code: string }): string {
  return t([`error-${code}`, `refusal-${code}`].find(has) ?? "error-unknown");
}

/** Waits for a command, and tells the player if it was refused. */
export async function attempt<T>(command: Promise<Result<T>>): Promise<Result<T>> {
  const result = await command;
  if (!result.ok) notify(sayError(result));
  return result;
}
