import type {
  Answer,
  Catalog,
  Command,
  Created,
  Edition,
  NewTable,
  Standing,
  Uploaded,
} from "../transport/protocol";
import { randomHex } from "./random";
import { mapResult, OFFLINE, type Result } from "./result";
import { changeSaved, forgetGame, type MyGame, myGames, savedTable } from "./saved";

export async function request<T>(path: string, body?: unknown, tokens: string[] = []) {
  const headers: Record<string, string> = { "Content-Type": "application/json" };
  if (tokens.length) headers.Authorization = `Bearer ${tokens.join(",")}`;
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const post = body === undefined ? {} : { method: "POST", body: sent };
  try {
    const response = await fetch(`/api${path}`, { headers, ...post });
    const value = await response.json();
    return (response.ok ? { ok: true, value } : { ok: false, ...value }) as Result<T>;
  } catch {
    return OFFLINE as Result<T>;
  }
}

export const tablePath = (id: string) => `/tables/${encodeURIComponent(id)}`;

export const fetchCatalog = () => request<Catalog>("/catalog");

export const fetchEdition = (id: string) => request<Edition>(`/editions/${encodeURIComponent(id)}`);

/** Its `id` then serves as a table's `edition`. A `bad_edition` lists `details.faults`. */
export const uploadEdition = (file: File) =>
  request<Uploaded>(`/editions?name=${encodeURIComponent(file.name)}`, file);

/** The id of the table with this six-digit code, in Latin, Persian or Arabic digits. */
export async function findTable(code: string): Promise<Result<string>> {
  const found = await request<{ id: string }>(`/codes/${encodeURIComponent(code)}`);
  return mapResult(found, ({ id }) => id);
}

function order(id: string, command: Command): Promise<Result<Answer>> {
  const body = { key: randomHex(12), command };
  return request<Answer>(`${tablePath(id)}/commands`, body, savedTable(id).tokens);
}

/** This browser's randomness for a table. It is made only with the commitment in hand. */
export function mySalt(id: string, commitment: string): string {
  const salt = savedTable(id).witness.salt ?? randomHex(16);
  changeSaved(id, ({ witness }) => {
    witness.commitment ??= commitment;
    witness.salt = salt;
  });
  return salt;
}

/** Salts every person's seat, all of them being this device's, and starts the game. */
export async function saltAndStart({ id, commitment, seats }: Created["table"]) {
  for (const [seat, { bot, salted }] of seats.entries()) {
    if (bot !== null || salted || commitment === null) continue;
    const added = await order(id, { type: "salt", seat, salt: mySalt(id, commitment) });
    if (!added.ok) return added;
  }
  return order(id, { type: "start" });
}

/**
 * Makes a table, keeps its seats on this device, and gives its id. With `lobby` it waits for
 * friends; without, it starts as soon as this browser has added its randomness.
 */
export async function createTable(table: NewTable): Promise<Result<string>> {
  const created = await request<Created>("/tables", { pace: "normal", ...table, lobby: true });
  if (!created.ok) return created;
  const { id, tokens } = created.value;
  changeSaved(id, (saved) => {
    saved.tokens = tokens.filter((token) => token !== null);
  });
  if (table.lobby) return { ok: true, value: id };
  return mapResult(await saltAndStart(created.value.table), () => id);
}

/** `myGames`, after asking the server how the unfinished ones stand. Expired lobbies are dropped. */
export async function refreshMyGames(): Promise<MyGame[]> {
  const unfinished = myGames().filter(({ phase }) => phase !== "over");
  await Promise.all(
    unfinished.slice(0, 12).map(async ({ id }) => {
      const standing = await request<Standing>(tablePath(id));
      if (standing.ok) {
        const { table, waiting, winners } = standing.value;
        changeSaved(id, ({ summary }) => {
          if (summary) Object.assign(summary, { phase: table.phase, waiting, winners });
        });
      } else if (standing.code === "no_table" && savedTable(id).summary?.phase === "lobby") {
        forgetGame(id);
      }
    }),
  );
  return myGames();
}
