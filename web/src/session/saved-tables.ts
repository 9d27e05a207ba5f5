/** Browsers already hold tables in this shape, so its keys and fields must keep their names. */

import type { GameName, Phase, Words } from "../transport";

const PREFIX = "dorehami.table.";

/** A summary has what the first page needs to list a table without asking for it. */
export interface Summary {
  game: GameName;
  edition: Words;
  /** A plain bank has this, and its `game` and `edition` mean nothing. */
  bank?: true;
  phase: Phase;
  players: { name: string; mark: number; bot: boolean }[];
  seats: number[];
  waiting: number[];
  winners: number[];
  /** This many turns had been played. A summary that an earlier release saved lacks it. */
  turns?: number;
  /** This is the game's last hash, where a release that keeps it has seen the game. */
  hash?: string | null;
  /** This is when the device last saw the table, in milliseconds. */
  seen: number;
}

/** The browser saw these values during the game, and checks the finished game's record against them. */
export interface DiceEvidence {
  commitment?: string;
  /** This is absent if the browser only watched, or took its seat over during play. */
  salt?: string;
  firstHash?: string;
  lastHash?: string;
}

export interface SavedTable {
  format: 1;
  id: string;
  tokens: string[];
  witness: DiceEvidence;
  summary?: Summary;
  /** The first page adds a rematch only once, so that it stays forgotten if the player removes it. */
  rematchListed?: boolean;
  /** This is the id of the last chat line that was on the screen. */
  lastChatRead?: number;
  /** The game counts in this circle. */
  circle?: string;
  /** This sums up what `circles/sending.ts` last told of the table. */
  sent?: string;
  /** The host refused the game when it was last sent. */
  notCounted?: true;
  /** The game had ended before the device's lasting player came to it. */
  notMine?: boolean;
}

/** Private windows and full disks refuse storage. Tables are then kept here, until the page closes. */
const unsaved = new Map<string, SavedTable>();

export function savedTable(id: string): SavedTable {
  try {
    const table = unsaved.get(id) ?? JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    if (Array.isArray(table?.tokens) && table.witness) return table;
  } catch {
    // A table that cannot be read is treated as one that was never saved.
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

/** A rematch opens with the tokens of the tables before it. This copies them, and says if any was new. */
export function inheritTokens(id: string, earlier: readonly string[]): boolean {
  const own = savedTable(id).tokens;
  const inherited = earlier
    .flatMap((each) => savedTable(each).tokens)
    .filter((token) => !own.includes(token));
  if (inherited.length === 0) return false;
  changeSaved(id, (saved) => {
    saved.tokens = [...new Set([...inherited, ...own])];
  });
  return true;
}

export function forgetTable(id: string): void {
  unsaved.delete(id);
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Storage is refused, so the table was never stored.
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

export const savedTables = (): SavedTable[] => savedIds().map(savedTable);
