import type { Moment, Review, Reviewing, TableInfo } from "../transport/protocol";
import { createTable, request, tablePath } from "./api";
import { OFFLINE, type Result } from "./result";

const POLL_MS = 400;
const PASSING = ["offline", "too_fast", "store_failed"];

/** A finished game's review. It waits out a full queue or a lost connection, until `signal` aborts. */
export async function fetchReview(
  id: string,
  onProgress: (reviewing: Reviewing) => void,
  signal: AbortSignal,
): Promise<Result<Review>> {
  while (!signal.aborted) {
    const answer = await request<Reviewing>(`${tablePath(id)}/review`);
    if (answer.ok && answer.value.review) return { ok: true, value: answer.value.review };
    if (answer.ok) onProgress(answer.value);
    else if (!PASSING.includes(answer.code)) return answer;
    await new Promise((wake) => setTimeout(wake, answer.ok ? POLL_MS : 5 * POLL_MS));
  }
  return OFFLINE;
}

/** A finished game after so many moves, counted as its review counts them. */
export const fetchMoment = (id: string, move: number) => request<Moment>(`${tablePath(id)}/moments/${move}`);

/** Starts a new game from that moment's turn, with this device in `seat` and bots in the rest. */
export function playOn(table: TableInfo, move: number, seat: number, bot = "medium") {
  return createTable({
    edition: table.settings.edition,
    play_on: { table: table.id, move },
    seats: table.seats.map(({ name, mark, bot: level }, index) =>
      index === seat ? { name, mark } : { name, mark, bot: level ?? bot },
    ),
  });
}
