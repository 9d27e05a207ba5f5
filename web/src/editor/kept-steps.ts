/** The latest steps to undo and redo are kept for as long as the tab, so that a reload loses none of them. */

import { isDraft } from "../session/my-boards";
import type { Edition } from "../transport";

export type Steps = [past: Edition[], future: Edition[]];

/** A tab may keep about 5 MB, and a large board takes 100 KB. */
const MOST_KEPT = 20;
const KEY = "dorehami.1.editor-steps";

export function keptSteps(board: string): Steps {
  try {
    const { id, past, future } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return id === board ? [past.filter(isDraft), future.filter(isDraft)] : [[], []];
  } catch {
    return [[], []];
  }
}

export function keepSteps(id: string, [past, future]: Steps): void {
  try {
    const latest = { id, past: past.slice(-MOST_KEPT), future: future.slice(-MOST_KEPT) };
    sessionStorage.setItem(KEY, JSON.stringify(latest));
  } catch {
    // The board itself is stored apart, and the steps stay in memory.
  }
}
