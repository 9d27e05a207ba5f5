import { stored } from "../../ui";
import type { Snapshot } from "../snapshot";

export const endsTurns = stored("ends-turns", true);
export const playsObviousMoves = stored("obvious-moves", true);

/** Says whether selling and mortgaging everything would not raise this much. */
function isBeyond(amount: number, snapshot: Snapshot, seat: number): boolean {
  const { cash, raisable } = snapshot.player(seat);
  return cash + raisable < amount;
}

function hasNothingLeft(snapshot: Snapshot, seat: number): boolean {
  const { pending, legal } = snapshot.view;
  if (pending?.kind === "end") return !legal.some((action) => /^(build|unmortgage|star)\b/.test(action));
  // Only a benched player may end a turn before rolling, and they could pay instead.
  return legal.includes("end") && isBeyond(snapshot.edition.amounts.bail, snapshot, seat);
}

/**
 * Says whether a deed that the player has not the cash for is plainly not worth raising it for. That is
 * so where the only way is to sell at half price, unless the deed completes a set for one of `setsOf`.
 */
function isOutOfReach(price: number, setsOf: number[], snapshot: Snapshot, seat: number): boolean {
  if (isBeyond(price, snapshot, seat)) return true;
  const square = snapshot.view.pending?.square ?? 0;
  const completesASet = setsOf.some((each) => snapshot.completed(each, [square]).length);
  return snapshot.style.sellsDeeds && snapshot.player(seat).cash < price && !completesASet;
}

function obviousAnswer(snapshot: Snapshot, seat: number): string | null {
  const { pending, legal, players } = snapshot.view;
  const { kind, square = 0, least = 0, bids = {}, priced_out = [] } = pending ?? {};
  if (kind === "buy") {
    const { price = 0 } = snapshot.square(square);
    return isOutOfReach(price, [...players.keys()], snapshot, seat) ? "decline" : null;
  }
  // The auction's own prompt passes for whoever is priced out, and whoever has bid may want to go on.
  if (kind === "auction" && !priced_out.includes(seat) && !(seat in bids)) {
    return isOutOfReach(least, [seat], snapshot, seat) ? "pass" : null;
  }
  if (kind !== "match" || snapshot.player(seat).stars) return null;
  const stars = (entry: string) => snapshot.stars(Number(entry.split(" ")[1]));
  return legal.filter((action) => action.startsWith("enter")).sort((a, b) => stars(b) - stars(a))[0] ?? null;
}

/** Gives the move that the page may make for the snapshot's seat, if this device's settings let it. */
export function obviousMove(snapshot: Snapshot): string | null {
  const { seat, waiting } = snapshot.view;
  if (seat === null || !waiting.includes(seat)) return null;
  if (hasNothingLeft(snapshot, seat)) return endsTurns.value ? "end" : null;
  return playsObviousMoves.value ? obviousAnswer(snapshot, seat) : null;
}
