import type { State, Transport, Words } from "../transport";
import { changeSaved, forgetTable, type Summary, savedTables } from "./saved-tables";

/** The first page asks about at most this many tables, the latest first. */
const MOST_REFRESHED = 12;

export type MyGame = Summary & { id: string };

export function summaryOf({ table, seats, views }: State, edition: Words): Summary {
  return {
    game: table.game,
    edition,
    phase: table.phase,
    players: table.seats.map(({ name, mark, bot }) => ({ name, mark, bot: bot !== null })),
    seats,
    waiting: views[0]?.waiting ?? [],
    winners: views[0]?.winners ?? [],
    seen: Date.now(),
  };
}

/** Lists the tables where this device has a seat, the latest first. */
export function myGames(): MyGame[] {
  return savedTables()
    .flatMap(({ id, summary }) => (summary?.seats.length ? [{ id, ...summary }] : []))
    .sort((a, b) => b.seen - a.seen);
}

async function refresh(transport: Transport, { id, phase }: MyGame): Promise<void> {
  const answer = await transport.readTable(id);
  if (answer.ok) {
    const { table, waiting, winners } = answer.value;
    changeSaved(id, ({ summary }) => {
      if (summary) Object.assign(summary, { phase: table.phase, waiting, winners });
    });
  } else if (answer.code === "no_table" && phase === "lobby") {
    forgetTable(id);
  }
}

/** Asks how the unfinished games stand, forgets lobbies that have expired, and lists the games again. */
export async function refreshMyGames(transport: Transport): Promise<MyGame[]> {
  const unfinished = myGames().filter(({ phase }) => phase !== "over");
  await Promise.all(unfinished.slice(0, MOST_REFRESHED).map((game) => refresh(transport, game)));
  return myGames();
}
