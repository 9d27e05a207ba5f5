/** Tells the host of this device's tables. What cannot be told now is told later, and may be told twice. */

import { signal } from "@preact/signals";
import { isStatic } from "../app/site";
import { t } from "../i18n";
import { playerToken } from "../session/player";
import { changeSaved, type SavedTable, savedTable, savedTables } from "../session/saved-tables";
import {
  type CircleAnswer,
  deviceGames,
  type Follow,
  isOnDevice,
  type Result,
  sendGameToServer,
  type TableInfo,
} from "../transport";
import { notify } from "../ui";
import { ask } from "./account";

/** The server reads no more tokens than this. */
const MOST_TOKENS = 16;
/** The next table would get these too. */
const GENERAL_REFUSALS = ["offline", "no_player", "store_failed", "too_fast", "needs_extras"];
/** Sending the same table again would not mend these. */
const FINAL_REFUSALS =
  /^(no_table|not_your_seat|too_many_circles|too_large|bad_\w+|unknown_bot|not_on_device|(device_)?damaged)$/;

/** This changes whenever tables have been sent, so that screens can follow it. */
export const timesSent = signal(0);

/** Sums up what the host should know. A game on the device is nothing to it before its end. */
function newsOf({ id, summary, circle = "", notMine }: SavedTable): string {
  if (!summary?.seats.length || (notMine && !circle)) return "";
  if (!isOnDevice(id)) return `${summary.phase} ${summary.seats} ${circle}`;
  return summary.phase === "over" ? `${summary.hash} ${circle}` : "";
}

export const isUnsent = (saved: SavedTable) => newsOf(saved) !== (saved.sent ?? "");

export async function follow(saved: SavedTable, more: Partial<Follow> = {}): Promise<Result<CircleAnswer>> {
  const command: Follow = {
    type: "follow",
    table: saved.id,
    tokens: saved.tokens.slice(-MOST_TOKENS),
    circle: saved.circle,
    ended: saved.summary && saved.summary.seen / 1000,
    ...more,
  };
  const answer = await ask((host, token) => host.aboutMe(token, command));
  // Someone who has left the circle still has the game in their own history.
  const isOutside = !answer.ok && answer.code === "not_member" && command.circle && !more.tonight;
  return isOutside ? follow(saved, { ...more, circle: null }) : answer;
}

/** The server plays a device's game through before it counts it, and keeps that copy for its review. */
async function send(saved: SavedTable): Promise<Result<CircleAnswer>> {
  if (isStatic || !isOnDevice(saved.id)) return follow(saved);
  const game = await deviceGames.packForServer(saved.id);
  if (!game.ok) return game;
  const copy = await sendGameToServer(game.value);
  if (!copy.ok) return copy;
  return follow(saved, {
    table: copy.value.id,
    tokens: copy.value.tokens.filter((token) => token !== null),
    copy: true,
  });
}

async function sendAll(): Promise<void> {
  const unsent = savedTables().filter(isUnsent);
  for (const saved of unsent.sort((a, b) => (a.summary?.seen ?? 0) - (b.summary?.seen ?? 0))) {
    if (!playerToken.peek() || (!isStatic && navigator.onLine === false)) return;
    const answer = await send(saved);
    if (!answer.ok && GENERAL_REFUSALS.includes(answer.code)) return;
    if (!answer.ok && !FINAL_REFUSALS.test(answer.code)) continue;
    // A server's table is followed from its start, but a device's game counts only by being sent.
    const isLost = !answer.ok && isOnDevice(saved.id);
    if (isLost && saved.circle) notify(t(answer.code === "too_large" ? "circle-too-long" : "circle-refused"));
    const circle = saved.circle ?? (answer.ok ? answer.value.circles?.[0] : undefined);
    changeSaved(saved.id, (now) => {
      now.circle ??= circle;
      now.notCounted = isLost || undefined;
      now.sent = newsOf({ ...saved, circle });
    });
    timesSent.value++;
  }
}

let sending = Promise.resolve();

export function sendTables(): Promise<void> {
  sending = sending.then(sendAll, sendAll);
  return sending;
}

export function countIn(table: string, circle: string): Promise<void> {
  changeSaved(table, (saved) => Object.assign(saved, { circle }));
  timesSent.value++;
  return sendTables();
}

/** A rematch counts in the same circle. The server sees to that for its own tables. */
export function sawTable({ id, rematch_of }: TableInfo): Promise<void> {
  const circle = savedTable(id).circle ?? rematch_of.map((each) => savedTable(each).circle).find(Boolean);
  return circle && isOnDevice(id) ? countIn(id, circle) : sendTables();
}

addEventListener("online", sendTables);
