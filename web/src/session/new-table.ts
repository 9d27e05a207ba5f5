import { mapResult, type NewTable, type Result, type TableInfo, type Transport } from "../transport";
import { saltFor } from "./fair-dice";
import { changeSaved, savedTable } from "./saved-tables";

/** Adds this browser's salt for every person at the table, who must all be on this device, and starts. */
export async function saltAndStart(transport: Transport, { id, commitment, seats }: TableInfo) {
  const { tokens } = savedTable(id);
  for (const { id: who, bot, salted } of seats) {
    if (bot !== null || salted || commitment === null) continue;
    const added = await transport.sendOnce(id, tokens, { type: "salt", who, salt: saltFor(id, commitment) });
    if (!added.ok) return added;
  }
  return transport.sendOnce(id, tokens, { type: "start" });
}

/**
 * Makes a table, keeps its seats on this device, and gives its id. With `lobby` the table waits for
 * friends. Without it, the game starts as soon as this browser has added its salt.
 */
export async function createTable(transport: Transport, table: NewTable): Promise<Result<string>> {
  const created = await transport.createTable({ pace: "normal", ...table, lobby: true });
  if (!created.ok) return created;
  const { id, tokens } = created.value;
  changeSaved(id, (saved) => {
    saved.tokens = tokens.filter((token) => token !== null);
  });
  if (table.lobby) return { ok: true, value: id };
  return mapResult(await saltAndStart(transport, created.value.table), () => id);
}
