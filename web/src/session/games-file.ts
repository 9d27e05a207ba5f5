/** One file holds all of a device's games: those that run on it, its seats at a server's tables, and its boards. */

import { GAMES } from "../app/games";
import { isStatic } from "../app/site";
import type { SavedCircles } from "../circles/saving";
import { hasPractice } from "../review/has-practice";
import type { Kept } from "../review/kept-mistakes";
import { deviceGames, isOnDevice, ok, type Result, refused } from "../transport";
import { isSavedBoard, myBoards, restoreBoards, type SavedBoard } from "./my-boards";
import { playerToken } from "./player";
import { changeSaved, type SavedTable, savedTables } from "./saved-tables";

const KIND = "dorehami games";
const FORMAT = 1;
const MOST_BYTES = 256 * 2 ** 20;

/** People keep these files, so this shape must stay readable. */
interface GamesFile {
  kind: typeof KIND;
  format: number;
  seats: SavedTable[];
  /** By id, this is each table's log of revisions. */
  tables: Record<string, string[]>;
  boards?: SavedBoard[];
  circles?: SavedCircles;
  practice?: Kept;
}

const circleFiles = () => import("../circles/saving");
const practiceFiles = () => import("../review/kept-mistakes");

/** Gives the file's URL. */
export async function saveGames(): Promise<Result<string>> {
  const ids = await deviceGames.ids();
  if (!ids.ok) return ids;
  const file: GamesFile = {
    kind: KIND,
    format: FORMAT,
    seats: savedTables(),
    tables: {},
    boards: myBoards.value,
  };
  for (const id of ids.value) {
    const changes = await deviceGames.changesOf(id);
    if (!changes.ok) return changes;
    file.tables[id] = changes.value;
  }
  if (isStatic && playerToken.peek()) {
    const circles = await (await circleFiles()).saveCircles();
    if (!circles.ok) return circles;
    file.circles = circles.value;
  }
  if (hasPractice.peek()) file.practice = (await practiceFiles()).savePractice();
  return ok(URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" })));
}

/** Only the start is read, so that a file that was cut short is still known for what it is. */
export const isGamesFile = (file: Blob) =>
  file
    .slice(0, 200)
    .text()
    .then(
      (start) => new RegExp(`"kind"\\s*:\\s*"${KIND}"`).test(start),
      () => false,
    );

const isText = (value: unknown) => typeof value === "string";
const isListOf = (value: unknown, fits: (item: never) => boolean) =>
  Array.isArray(value) && value.every((item) => fits(item as never));
const isId = (id: unknown) => typeof id === "string" && /^[\w-]{1,64}$/.test(id);

/** The first page draws a summary as it stands, so a damaged one must never be stored. */
function isSummary(summary: NonNullable<SavedTable["summary"]>): boolean {
  const { game, edition, players, seats, waiting, winners, seen } = summary;
  return (
    GAMES.includes(game) &&
    Object.values(edition).every(isText) &&
    players.every(({ name, mark }) => isText(name) && Number.isInteger(mark)) &&
    [seats, waiting, winners].every((list) => isListOf(list, Number.isInteger)) &&
    Number.isFinite(seen)
  );
}

function isWhole({ seats, tables, boards = [] }: GamesFile): boolean {
  const isSeat = ({ id, tokens, witness, summary }: SavedTable) =>
    isId(id) &&
    isListOf(tokens, isText) &&
    Object.values(witness).every(isText) &&
    (!summary || isSummary(summary));
  const isTable = ([id, changes]: [string, string[]]) =>
    isId(id) &&
    isOnDevice(id) &&
    changes.length > 0 &&
    changes.every((text) => isText(text) && JSON.parse(text));
  return seats.every(isSeat) && Object.entries(tables).every(isTable) && boards.every(isSavedBoard);
}

async function read(file: Blob): Promise<Result<GamesFile>> {
  if (file.size > MOST_BYTES) return refused("too_large");
  try {
    const games: GamesFile = JSON.parse(await file.text());
    if (games.format > FORMAT) return refused("newer_file");
    return games.format === FORMAT && isWhole(games) ? ok(games) : refused("bad_games_file");
  } catch (error) {
    return refused("bad_games_file", error);
  }
}

interface Restored {
  games: number;
  boards: number;
  /** This says what became of the file's circles. */
  circles: string;
}

/** Adds what the file has and the device lacks, and counts it. Nothing on the device is lost. */
export async function restoreGames(file: Blob): Promise<Result<Restored>> {
  const games = await read(file);
  if (!games.ok) return games;
  const { seats, tables, circles, practice } = games.value;
  if (practice && !(await practiceFiles()).isPractice(practice)) return refused("bad_games_file");
  const taken = circles ? await (await circleFiles()).restoreCircles(circles) : ok("");
  if (!taken.ok) return taken;
  let added = 0;
  for (const [id, changes] of Object.entries(tables)) {
    const place = await deviceGames.restore(id, changes);
    if (!place.ok) return place;
    if (place.value === null) continue;
    added++;
    changeSaved(place.value, (saved) => {
      const kept = seats.find((seat) => seat.id === id);
      saved.summary = kept?.summary;
      saved.circle ??= kept?.circle;
    });
  }
  for (const { id, tokens, witness, summary } of seats.filter(({ id }) => !isOnDevice(id))) {
    changeSaved(id, (saved) => {
      if (tokens.some((token) => !saved.tokens.includes(token))) added++;
      saved.tokens = [...new Set([...tokens, ...saved.tokens])];
      saved.witness = { ...witness, ...saved.witness };
      if (!saved.summary?.seats.length) saved.summary = summary;
    });
  }
  if (practice) (await practiceFiles()).restorePractice(practice);
  return ok({ games: added, boards: restoreBoards(games.value.boards ?? []), circles: taken.value });
}
