/** Takes an entrant's device to each of their tables, whatever page it shows. */

import { effect, untracked } from "@preact/signals";
import { address, navigate } from "../app/router";
import { changeSaved } from "../session/saved-tables";
import type { RoundTable, TournamentInfo } from "../transport";
import { notify } from "../ui";
import { followed } from "./followed";
import { save, savedOf, tokensOf } from "./saved";
import { watchOf } from "./watch";
import { sayTable } from "./words";

/** A tournament that has not changed for this long is followed again only once its page is opened. */
const ABANDONED_MS = 24 * 3600 * 1000;

/** Gives the table that this device's entrant should be playing at now. */
export function myTable({ you, rounds, entrants }: TournamentInfo): RoundTable | undefined {
  const { entrant } = you;
  if (entrant === null || entrants[entrant]?.replaced_by) return undefined;
  return rounds.at(-1)?.find((table) => table.places === null && table.entrants.includes(entrant));
}

export function goToTable(info: TournamentInfo, table: RoundTable): void {
  const path = `/t/${table.id}`;
  changeSaved(table.id, (saved) => {
    saved.tokens = tokensOf(info.id);
  });
  save(info.id, { sentTo: table.id });
  const stop = address.subscribe(({ pathname }) => {
    if (pathname !== path) return;
    queueMicrotask(() => stop());
    notify(sayTable(info, table));
  });
  navigate(path);
}

function follow(info: TournamentInfo): void {
  const [saved, table] = [savedOf(info.id), myTable(info)];
  if (table && table.id !== saved?.sentTo) {
    if (!address.peek().pathname.endsWith("/tv")) goToTable(info, table);
  } else if (!saved || info.phase === "over" || Date.now() - saved.seen > ABANDONED_MS) {
    followed.value = "";
  }
}

/** An entrant's page calls this. The latest tournament that they opened is the one that is followed. */
export function startFollowing({ id, phase, you }: TournamentInfo): void {
  if (phase === "over" || (you.entrant === null && !you.waiting) || followed.peek() === id) return;
  save(id, { seen: Date.now() });
  followed.value = id;
}

export function keepFollowing(): void {
  effect(() => {
    const id = followed.value;
    return id ? untracked(() => watchOf(id).use()) : undefined;
  });
  effect(() => {
    if (!followed.value) return;
    const { info, failure } = watchOf(followed.value);
    const now = info.value;
    if (failure.value?.code === "no_tournament") followed.value = "";
    else if (now) untracked(() => follow(now));
  });
}
