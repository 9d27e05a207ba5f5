import type { CircleHost } from "../circle-host";
import { ok, type Result } from "../result";
import { deleteRows, type Row, readRows, writeRows } from "./circle-store";
import { callWithExtras } from "./engine";

type Call = keyof CircleHost | "addSaved";

/** Has `dorehami/browser/circles.py` answer from the device's documents, and stores what it wrote. */
async function answerOf<T>(call: Call, token: string, ...given: unknown[]): Promise<Result<T>> {
  for (;;) {
    const rows = await readRows();
    if (!rows.ok) return rows;
    const answer = await callWithExtras<{ value: T; writes: Row[] }>("circles", [
      rows.value,
      token,
      call,
      given,
    ]);
    if (!answer.ok) return answer;
    const stored = await writeRows(answer.value.writes);
    if (!stored.ok) return stored;
    if (stored.value) return ok(answer.value.value);
  }
}

let last: Promise<unknown> = Promise.resolve();

/** Calls go one at a time, or two at the start would each unpack the extras. */
function ask<T>(call: Call, token: string, ...given: unknown[]): Promise<Result<T>> {
  const answer = last.then(() => answerOf<T>(call, token, ...given));
  last = answer;
  return answer;
}

export const host: CircleHost = {
  createPlayer: (...given) => ask("createPlayer", ...given),
  me: (...given) => ask("me", ...given),
  exportMe: (...given) => ask("exportMe", ...given),
  async aboutMe(token, command) {
    if (command.type !== "delete") return ask("aboutMe", token, command);
    // The device has one player, and nobody else could open their circles.
    const deleted = await deleteRows();
    return deleted.ok ? ok({}) : deleted;
  },
  createCircle: (...given) => ask("createCircle", ...given),
  circle: (...given) => ask("circle", ...given),
  aboutCircle: (...given) => ask("aboutCircle", ...given),
};

/** Adds a saved file's circles to the player of `token`. It gives a `Restored` of `dorehami.circles.restoring`. */
export const addSaved = (token: string, savedToken: string, rows: Row[]) =>
  ask<{ added: string[]; kept: string[] }>("addSaved", token, savedToken, rows);
