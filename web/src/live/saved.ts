import type { GameName, Phase, State, Words } from "../transport/protocol";

const PREFIX = "dorehami.table.";

/** Enough to list a table among "my games" without asking the server. */
export interface Summary {
  game: GameName;
  edition: Words;
  phase: Phase;
  players: { name: string; mark: number; bot: boolean }[];
  seats: number[];
  waiting: number[];
  winners: number[];
  /** When this device last saw it, in milliseconds. */
  seen: number;
}

/** What this browser saw for itself, to hold the finished game's record against. */
export interface Witness {
  commitment?: string;
  /** Absent if this browser added none: it only watched, or took its seat over in play. */
  salt?: string;
  firstHash?: string;
  lastHash?: string;
}

export interface SavedTable {
  format: 1;
  id: string;
  tokens: string[];
  witness: Witness;
  summary?: Summary;
}

/** Private windows and full disks refuse storage; the seat then lasts as long as the page. */
const unsaved = new Map<string, SavedTable>();

export function savedTable(id: string): SavedTable {
  try {
    const table = unsaved.get(id) ?? JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    if (Array.isArray(table?.tokens) && table.witness) return table;
  } catch {
    // Unreadable counts as absent.
  }
  return { format: 1, id, tokens: [], witness: {} };
}

/** Each table has a key of its own, so that two tabs at two tables cannot overwrite each other. */
export function changeSaved(id: string, change: (table: SavedTable) => void): void {
  const table = savedTable(id);
  change(table);
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(table));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, table);
  }
}

export function forgetGame(id: string): void {
  unsaved.delete(id);
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Then it was never stored.
  }
}

function savedIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

export type MyGame = Summary & { id: string };

/** The tables where this device has a seat, the latest first. */
export function myGames(): MyGame[] {
  return savedIds()
    .map(savedTable)
    .flatMap(({ id, summary }) => (summary?.seats.length ? [{ id, ...summary }] : []))
    .sort((a, b) => b.seen - a.seen);
}

/** Notes a state. The commitment and the first hash are never replaced: they are the evidence. */
export function remember({ table, seats, views }: State, edition: Words): void {
  changeSaved(table.id, (saved) => {
    // The host may start before a salt arrives. It is then missing from the dice by nobody's fault.
    const unsalted = !seats.some((seat) => table.seats[seat]?.salted);
    if (table.first_hash && !saved.witness.firstHash && unsalted) delete saved.witness.salt;
    // What is first seen after the end is no evidence: the secret is out by then.
    if (table.phase !== "over" || saved.witness.commitment) {
      saved.witness.commitment ??= table.commitment ?? undefined;
      saved.witness.firstHash ??= table.first_hash ?? undefined;
      saved.witness.lastHash = table.last_hash ?? undefined;
    }
    saved.summary = {
      game: table.game,
      edition,
      phase: table.phase,
      players: table.seats.map(({ name, mark, bot }) => ({ name, mark, bot: bot !== null })),
      seats,
      waiting: views[0]?.waiting ?? [],
      winners: views[0]?.winners ?? [],
      seen: Date.now(),
    };
  });
}
