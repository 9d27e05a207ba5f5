/** On a static site the file of saved games also holds the player and their circles. */

import { isStatic } from "../app/site";
import { formatList, t } from "../i18n";
import { playerToken } from "../session/player";
import { ok, type Result, refused } from "../transport";
import { type Row, readRows, writeRows } from "../transport/device/circle-store";
import { addSaved } from "../transport/device/circles";
import { refreshMe } from "./account";
import { loadCircleWords } from "./words";

/** People keep these files, so this shape must stay readable. */
export interface SavedCircles {
  token: string;
  rows: Row[];
}

export async function saveCircles(): Promise<Result<SavedCircles>> {
  const rows = await readRows();
  return rows.ok ? ok({ token: playerToken.peek(), rows: rows.value }) : rows;
}

function isWhole({ token, rows }: SavedCircles): boolean {
  const isRow = (row: Row) => String(row.map((part) => typeof part)) === "string,string,number,number,string";
  try {
    return typeof token === "string" && rows.every((row) => isRow(row) && JSON.parse(row[4] ?? "") !== null);
  } catch {
    return false;
  }
}

const say = (message: string, names: string[]) =>
  names.length > 0 ? t(message, { names: formatList(names), count: names.length }) : "";

/** Adds the circles that the device lacks. Gives what to tell, which is nothing if the device is now as the file. */
export async function restoreCircles(saved: SavedCircles): Promise<Result<string>> {
  if (!isWhole(saved)) return refused("bad_games_file");
  await loadCircleWords();
  if (!isStatic) return ok(t("circle-file-elsewhere"));
  const here = await readRows();
  if (!here.ok) return here;
  if (here.value.length === 0) {
    const written = await writeRows(
      saved.rows.map(([folder, name, position, , body]) => [folder, name, position, 0, body]),
    );
    if (!written.ok) return written;
    if (written.value) {
      playerToken.value = saved.token;
      return ok("");
    }
  }
  const token = playerToken.peek() || saved.token;
  const restored = await addSaved(token, saved.token, saved.rows);
  if (!restored.ok) return restored;
  playerToken.value = token;
  await refreshMe();
  const { added, kept } = restored.value;
  const said = [
    say("circle-file-added", added),
    say("circle-file-kept", kept),
    token === saved.token ? "" : t("circle-file-own-page"),
  ];
  return ok(said.filter(Boolean).join(" "));
}
