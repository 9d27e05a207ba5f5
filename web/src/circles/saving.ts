/** On a static site the file of saved games also holds the player and their circles. */

import { playerToken } from "../session/player";
import { ok, type Result, refused } from "../transport";
import { type Row, readRows, writeRows } from "../transport/device/circle-store";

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

/** A device has one player, so one that has its own keeps them. Says whether the file's were taken. */
export async function restoreCircles(saved: SavedCircles): Promise<Result<boolean>> {
  if (!isWhole(saved)) return refused("bad_games_file");
  const here = await readRows();
  if (!here.ok) return here;
  if (here.value.length > 0) return ok(false);
  const written = await writeRows(
    saved.rows.map(([folder, name, position, , body]) => [folder, name, position, 0, body]),
  );
  if (written.ok && written.value) playerToken.value = saved.token;
  return written;
}
