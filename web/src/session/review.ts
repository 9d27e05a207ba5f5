import { isOnDevice, OFFLINE, type Result, type Review, type Reviewing, type Transport } from "../transport";

const POLL_MS = 400;
const RETRY_MS = 2000;
const TEMPORARY_REFUSALS = ["offline", "too_fast", "store_failed"];

/** Polls for a finished game's review, through a full queue or a lost connection, until `signal` aborts. */
export async function waitForReview(
  transport: Transport,
  id: string,
  onProgress: (reviewing: Reviewing) => void,
  signal: AbortSignal,
): Promise<Result<Review>> {
  while (!signal.aborted) {
    const answer = await transport.review(id);
    // A server gives a review of the first method, which has no `method`, once more while it makes the next.
    if (answer.ok && answer.value.review?.method) return { ok: true, value: answer.value.review };
    if (answer.ok) onProgress(answer.value.review ? { ...answer.value, progress: 0 } : answer.value);
    else if (!TEMPORARY_REFUSALS.includes(answer.code)) return answer;
    // A device works on a review only while it is being asked for.
    const pause = answer.ok ? (isOnDevice(id) ? 0 : POLL_MS) : RETRY_MS;
    if (pause) await new Promise((wake) => setTimeout(wake, pause));
  }
  return OFFLINE;
}
