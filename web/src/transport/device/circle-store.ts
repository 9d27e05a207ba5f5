/** A static site's player and circles, in IndexedDB. Devices hold them so, and a change needs a new version. */

import { type DBSchema, type IDBPObjectStore, openDB } from "idb";
import { ok, type Result, refused } from "../result";

/** This is a `Row` of `dorehami.circles.documents`. */
export type Row = [folder: string, name: string, position: number, version: number, body: string | null];

interface Schema extends DBSchema {
  documents: { key: [string, string]; value: Row };
}

async function transact<T>(
  work: (store: IDBPObjectStore<Schema, ["documents"], "documents", "readwrite">) => Promise<T>,
): Promise<Result<T>> {
  try {
    const database = await openDB<Schema>("dorehami-circles", 1, {
      upgrade: (made) => void made.createObjectStore("documents"),
    });
    const transaction = database.transaction("documents", "readwrite", { durability: "strict" });
    database.close();
    return ok((await Promise.all([work(transaction.store), transaction.done]))[0]);
  } catch (error) {
    return refused((error as Error)?.name === "QuotaExceededError" ? "device_full" : "device_refused", error);
  }
}

export const readRows = () => transact((store) => store.getAll());

export const deleteRows = () => transact((store) => store.clear());

/** Stores all of them, or gives false and stores none if another tab has changed one since it was read. */
export const writeRows = (rows: Row[]) =>
  transact(async (store) => {
    const kept = await Promise.all(rows.map(([folder, name]) => store.get([folder, name])));
    if (rows.some((row, nth) => row[3] !== (kept[nth]?.[3] ?? 0))) return false;
    await Promise.all(
      rows.map(([folder, name, position, version, body]) =>
        body === null
          ? store.delete([folder, name])
          : store.put([folder, name, position, version + 1, body], [folder, name]),
      ),
    );
    return true;
  });
