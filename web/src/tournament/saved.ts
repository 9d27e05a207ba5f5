import { stored } from "../ui";

/** Browsers keep this shape, so its fields must keep their names. */
export interface SavedTournament {
  /** These are the organiser's, an entrant's, or both. */
  tokens: string[];
  name: string | null;
  /** This is the tournament's version, and when this device first saw it, in milliseconds. */
  version: number;
  seen: number;
  /** The device goes to each table by itself only once, so that its owner can look at other pages. */
  sentTo?: string;
}

export const savedTournaments = stored<Record<string, SavedTournament>>("tournaments", {}, (all) =>
  Object.values(all as object).every((saved) => Array.isArray(saved?.tokens)),
);

export const savedOf = (id: string) => new Map(Object.entries(savedTournaments.peek())).get(id);
export const tokensOf = (id: string) => savedOf(id)?.tokens ?? [];

export function save(id: string, change: Partial<SavedTournament>): void {
  const was = savedOf(id) ?? { tokens: [], name: null, version: -1, seen: Date.now() };
  savedTournaments.value = { ...savedTournaments.peek(), [id]: { ...was, ...change } };
}

export const addTokens = (id: string, tokens: string[]) =>
  save(id, { tokens: [...new Set([...tokensOf(id), ...tokens])] });

export function forget(id: string): void {
  const { [id]: _, ...others } = savedTournaments.peek();
  savedTournaments.value = others;
}
