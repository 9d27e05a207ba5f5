import { isOnDevice, type TableInfo, type Transport, type Words } from "../transport";
import {
  changeSaved,
  forgetTable,
  inheritTokens,
  type Summary,
  savedTable,
  savedTables,
} from "./saved-tables";

/** The first page asks about at most this many unfinished and finished games, the latest first. */
const MOST_UNFINISHED = 12;
const MOST_FINISHED = 4;

type Outcome = Pick<Summary, "waiting" | "winners" | "turns">;

export type MyGame = Summary & { id: string };

export function summaryOf(
  table: TableInfo,
  seats: number[],
  game: Outcome | undefined,
  edition: Words,
): Summary {
  return {
    game: table.game,
    edition,
    bank: table.bank && true,
    phase: table.phase,
    players: table.seats.map(({ name, mark, bot }) => ({ name, mark, bot: bot !== null })),
    seats,
    waiting: game?.waiting ?? [],
    winners: game?.winners ?? [],
    turns: game?.turns,
    hash: table.last_hash,
    seen: Date.now(),
  };
}

/** Lists the tables where this device has a seat, the latest first. */
export function myGames(): MyGame[] {
  return savedTables()
    .flatMap(({ id, summary }) => (summary?.seats.length ? [{ id, ...summary }] : []))
    .sort((a, b) => b.seen - a.seen);
}

/** Adds a table's rematch to this device's games if it has a seat there, and so on for that one's. */
async function listRematch(transport: Transport, earlier: TableInfo, edition: Words): Promise<void> {
  const id = earlier.rematch;
  if (id === null || savedTable(earlier.id).rematchListed) return;
  const answer = await transport.readTable(id, [...savedTable(earlier.id).tokens, ...savedTable(id).tokens]);
  if (!answer.ok && answer.code !== "no_table") return;
  changeSaved(earlier.id, (saved) => {
    saved.rematchListed = true;
  });
  if (!answer.ok || answer.value.seat === undefined) return;
  const { table, seat } = answer.value;
  const name = table.settings.edition === earlier.settings.edition ? edition : "";
  inheritTokens(id, [earlier.id]);
  changeSaved(id, (saved) => {
    if (!saved.summary?.seats.length) saved.summary = summaryOf(table, [seat], answer.value, name);
  });
  await listRematch(transport, table, name);
}

async function refresh(transport: Transport, { id, phase, edition }: MyGame): Promise<void> {
  const answer = await transport.readTable(id);
  if (answer.ok) {
    const { table, waiting, winners, view } = answer.value;
    changeSaved(id, ({ summary }) => {
      if (summary) Object.assign(summary, { phase: table.phase, waiting, winners, turns: view?.turns });
    });
    await listRematch(transport, table, edition);
  } else if (answer.code === "no_table" && phase === "lobby") {
    forgetTable(id);
  }
}

/** Asks how the latest games stand, adds their rematches, forgets expired lobbies, and lists them again. */
export async function refreshMyGames(transport: Transport): Promise<MyGame[]> {
  // Only this browser changes the games that run on it, so their summaries are never behind.
  const games = myGames().filter(({ id }) => !isOnDevice(id));
  const unfinished = games.filter(({ phase }) => phase !== "over").slice(0, MOST_UNFINISHED);
  const finished = games.filter(({ phase }) => phase === "over").slice(0, MOST_FINISHED);
  await Promise.all([...unfinished, ...finished].map((game) => refresh(transport, game)));
  return myGames();
}
