/** This device's tables in IndexedDB. Devices hold them in this shape, so a change needs a new version. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { randomHex } from "../random";
import { ok, type Result, refused } from "../result";

interface Schema extends DBSchema {
  /** By table, this names the one tab that may write to it. */
  owners: { key: string; value: string };
  /** By table and revision, this is the JSON of a `dorehami.table.stored.Change`. */
  changes: { key: [string, number]; value: string };
  reviews: { key: string; value: unknown };
}

const STORES = ["owners", "changes", "reviews"] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

class NotOwner extends Error {}

const rowsOf = (id: string) => IDBKeyRange.bound([id], [id, Number.POSITIVE_INFINITY]);

let database: Promise<IDBPDatabase<Schema>> | null = null;

function open(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    void database?.then((opened) => opened.close()).catch(() => {});
    database = null;
  };
  database ??= openDB<Schema>("dorehami", 1, {
    upgrade(made) {
      for (const name of STORES) made.createObjectStore(name);
    },
    blocking: forget,
    terminated: forget,
  });
  return database;
}

/** Settles once all of the work is on the disk, or none of it is. */
async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<Result<T>> {
  try {
    const transaction = (await open()).transaction(STORES, "readwrite", { durability: "strict" });
    const working = work(transaction);
    working.catch(() => transaction.error || transaction.abort()).catch(() => {});
    return ok((await Promise.all([working, transaction.done]))[0]);
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (error instanceof NotOwner || name === "ConstraintError") return refused("open_elsewhere");
    // Safari can lose its connection while the phone sleeps, so the next call opens another.
    database = null;
    return refused(name === "QuotaExceededError" ? "device_full" : "device_refused", error);
  }
}

/** `dorehami/browser/storage.py` calls these. Each worker makes one, and is the owner of what it takes. */
export class TableStore {
  private readonly owner = randomHex(8);

  take(id: string) {
    return transact(async (transaction) => {
      const count = await transaction.objectStore("changes").count(rowsOf(id));
      if (count) await transaction.objectStore("owners").put(this.owner, id);
      return count;
    });
  }

  changes(id: string) {
    return changesOf(id);
  }

  append(id: string, number: number, change: string, trimmed: [number, string] | null) {
    return transact(async (transaction) => {
      const [owners, changes] = [transaction.objectStore("owners"), transaction.objectStore("changes")];
      if (number === 0) await owners.add(this.owner, id);
      else if ((await owners.get(id)) !== this.owner) throw new NotOwner();
      await changes.add(change, [id, number]);
      if (trimmed) await changes.put(trimmed[1], [id, trimmed[0]]);
    });
  }

  review(id: string) {
    return transact((transaction) => transaction.objectStore("reviews").get(id));
  }

  keepReview(id: string, review: unknown) {
    return transact((transaction) => transaction.objectStore("reviews").put(review, id));
  }
}

export const tableIds = () => transact((transaction) => transaction.objectStore("owners").getAllKeys());

export const changesOf = (id: string) =>
  transact((transaction) => transaction.objectStore("changes").getAll(rowsOf(id)));

export const deleteTable = (id: string) =>
  transact(async (transaction) => {
    await transaction.objectStore("changes").delete(rowsOf(id));
    await transaction.objectStore("owners").delete(id);
    await transaction.objectStore("reviews").delete(id);
  });

/**
 * Adds a table from a file, and loses nothing that the device has. Gives the id that now holds the file's
 * game, or null if the device had all of it. A game that went another way on the device is kept beside it.
 */
export const restoreTable = (id: string, rows: string[]) =>
  transact(async (transaction) => {
    const changes = transaction.objectStore("changes");
    for (let copy = 1; ; copy++) {
      const place = copy === 1 ? id : `${id}-${copy}`;
      const here = await changes.getAll(rowsOf(place));
      const last = Math.min(here.length, rows.length) - 1;
      if (here[last] !== rows[last]) continue;
      if (here.length >= rows.length) return null;
      await transaction.objectStore("owners").put("", place);
      await Promise.all(rows.map((row, number) => changes.put(row, [place, number])));
      return place;
    }
  });
