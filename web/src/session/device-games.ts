/** Keeps the first page's list in step with the tables that are stored on this device. */

import {
  deviceGames,
  isOnDevice,
  ok,
  type Result,
  sendGameToServer,
  type TableInfo,
  transport,
} from "../transport";
import { summaryOf } from "./my-games";
import { changeSaved, forgetTable, savedTable } from "./saved-tables";

/** A browser that is killed can lose what it last wrote to localStorage, but not the games themselves. */
export async function listDeviceGames(): Promise<void> {
  const ids = await deviceGames.ids();
  for (const id of ids.ok ? ids.value : []) {
    if (savedTable(id).summary) continue;
    const [read, catalog] = await Promise.all([transport.readTable(id), transport.catalog()]);
    if (!read.ok) continue;
    const { table, view } = read.value;
    const board = catalog.ok
      ? catalog.value.editions.find((each) => each.id === table.settings.edition)
      : null;
    const people = table.seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
    changeSaved(id, (saved) => {
      saved.summary ??= summaryOf(table, people, view ?? undefined, board?.name ?? "");
    });
  }
}

/** Takes a game off the first page. One that runs on this device is deleted. */
export async function forgetGame(id: string): Promise<Result<void>> {
  const deleted = isOnDevice(id) ? await deviceGames.delete(id) : ok(undefined);
  if (deleted.ok) forgetTable(id);
  return deleted;
}

/** The device's own table is deleted once its seats are held on the server. */
async function handOver(id: string, cancel: AbortSignal): Promise<Result<string | null>> {
  const game = await deviceGames.packForServer(id);
  if (!game.ok) return game;
  const created = await sendGameToServer(game.value);
  if (!created.ok) return created;
  // The player has gone back to the game here, so the copy on the server may already be behind.
  if (cancel.aborted) return ok(null);
  changeSaved(created.value.id, (saved) => {
    saved.tokens = created.value.tokens.filter((token) => token !== null);
    saved.summary = savedTable(id).summary;
    saved.circle = savedTable(id).circle;
  });
  await forgetGame(id);
  return ok(created.value.id);
}

/**
 * Gives the server's table, or null if cancelled. The game is paused on its way, or the moves that bots
 * made during a slow upload would be shown and then lost.
 */
export async function moveToServer(table: TableInfo, cancel: AbortSignal): Promise<Result<string | null>> {
  if (table.paused) return handOver(table.id, cancel);
  const order = (type: "pause" | "resume") => transport.sendOnce(table.id, [], { type });
  const pausing = order("pause");
  const resume = () => pausing.then(() => order("resume"));
  cancel.addEventListener("abort", resume);
  const paused = await pausing;
  const moved = paused.ok ? await handOver(table.id, cancel) : paused;
  cancel.removeEventListener("abort", resume);
  if (!moved.ok && !cancel.aborted) await resume();
  return moved;
}
