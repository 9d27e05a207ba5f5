/** The boards that were made on this device. */

import { computed } from "@preact/signals";
import { GAMES } from "../app/games";
import { type Edition, randomHex } from "../transport";
import { isRemembered, stored } from "../ui/stored";

const FORMAT = 1;
/** A board with fewer squares than this cannot be drawn. */
const CORNERS = 4;

/** Browsers and files keep this shape, so it must stay readable. The `draft` may have faults. */
export interface SavedBoard {
  format: number;
  id: string;
  draft: Edition;
}

type Table = Record<string, unknown>;

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown) => typeof value === "string";
const isPlain = (value: unknown) => isText(value) || typeof value === "number";
const isTableOf = (value: unknown, fits: (item: unknown) => boolean) =>
  isTable(value) && Object.values(value).every(fits);
const isListOf = (value: unknown, fits: (item: unknown) => boolean) =>
  Array.isArray(value) && value.length <= 1000 && value.every(fits);
const isValue = (value: unknown) => isPlain(value) || isListOf(value, isPlain) || isTableOf(value, isText);
const isEntry = (entry: unknown) =>
  isTableOf(entry, isValue) &&
  ["kind", "effect", "group", "deck", "colour", "kit"].every((key) => isText((entry as Table)[key] ?? "")) &&
  ["name", "short", "text"].every((key) => {
    const words = (entry as Table)[key] ?? "";
    return isText(words) || isTableOf(words, isText);
  });

/** Says whether the editor can draw this. Whether it can be played is for the engine's check to say. */
export function isDraft(draft: unknown): draft is Edition {
  if (!isTable(draft)) return false;
  const { squares, decks, groups = {}, amounts, set_rents = {}, ...top } = draft;
  return (
    isEntry(top) &&
    GAMES.some((game) => game === top.game) &&
    isListOf(squares, isEntry) &&
    (squares as unknown[]).length >= CORNERS &&
    isTableOf(decks, (cards) => isListOf(cards, isEntry)) &&
    isTableOf(groups, isEntry) &&
    isTableOf(amounts, isValue) &&
    isTableOf(set_rents, isPlain)
  );
}

export const isSavedBoard = (board: unknown): board is SavedBoard =>
  isTable(board) && board.format === FORMAT && /^\w{1,64}$/.test(String(board.id)) && isDraft(board.draft);

/** An entry that cannot be read, such as a later release's, is not shown but stays stored. */
const entries = stored<unknown[]>("boards", [], Array.isArray);

/** The one that was changed last comes first. */
export const myBoards = computed(() => entries.value.filter(isSavedBoard));

/** This is false where the browser's storage is full or refused, so that boards last only as long as the page. */
export const areBoardsKept = computed(() => isRemembered("boards", entries.value));

const allBut = (id: string) => entries.peek().filter((entry) => !isTable(entry) || entry.id !== id);

export function saveBoard(id: string, draft: Edition): void {
  entries.value = [{ format: FORMAT, id, draft } satisfies SavedBoard, ...allBut(id)];
}

export function deleteBoard(id: string): void {
  entries.value = allBut(id);
}

/** Gives the id of a new board. */
export function addBoard(draft: Edition): string {
  const id = randomHex(6);
  saveBoard(id, draft);
  void globalThis.navigator?.storage?.persist?.().catch(() => {});
  return id;
}

const findSame = (draft: Edition) =>
  myBoards.peek().find((board) => JSON.stringify(board.draft) === JSON.stringify(draft));

/** Gives the id of a board that came from elsewhere, which is added unless the device has just that one. */
export const receiveBoard = (draft: Edition) => findSame(draft)?.id ?? addBoard(draft);

/** Adds the boards that the device lacks, and counts them. One that has changed since is kept beside its copy. */
export function restoreBoards(boards: SavedBoard[]): number {
  const before = myBoards.peek().length;
  for (const { draft } of [...boards].reverse()) receiveBoard(draft);
  return myBoards.peek().length - before;
}
