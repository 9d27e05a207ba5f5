import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Controller } from "../controller";
import { BEFORE_OWN_MOVE_MS } from "../motion/pacing";
import { hold, isHeld } from "./holds";
import { obviousMove } from "./obvious-move";

/** A tap this soon after the page's own move was meant for the decision before it. */
const LATE_TAP_MS = 500;

/** The page will play this action, `ms` after it was set, unless `wait` is called. */
export const autoMove = signal<{ action: string; ms: number; wait: () => void } | null>(null);

/** Says whether the player has something open, or is reading something, on this page. */
function isOccupied({ engaged, tappedSquare, hint, refusal, answer }: Controller): boolean {
  return engaged || [tappedSquare, hint, refusal, answer].some(({ value }) => value !== null);
}

function mayMove(controller: Controller): boolean {
  const { session, snapshot, me } = controller;
  const table = session.table.value;
  const offers = snapshot.view.offers.some(({ by, to }) => controller.isLocal(by) || controller.isLocal(to));
  // A banker's screen must stay while the real pieces are moved, and an undone move must stay undone.
  if (!table || table.settings.banker || table.paused || offers) return false;
  // Any move of a player's dismisses their stand-in.
  return session.status.value === "online" && !controller.busy.value && !snapshot.seats[me ?? -1]?.stand_in;
}

function delayOf(action: string, { animator, shared }: Controller): number {
  const { end, answer, after_showing, shared_device, tip } = BEFORE_OWN_MOVE_MS;
  const ms = Math.max(action === "end" ? end : answer, animator.msLeft + after_showing);
  return ms + (shared ? shared_device : 0) + (document.querySelector("[data-note=tip]") ? tip : 0);
}

function ignoreLateTaps(): void {
  const ignore = (event: MouseEvent) => {
    if ((event.target as Element).closest(".ask")) event.stopPropagation();
  };
  addEventListener("click", ignore, true);
  setTimeout(() => removeEventListener("click", ignore, true), LATE_TAP_MS);
}

/** Calls back when the player starts to choose, such as by picking a club or tabbing to the answers. */
function onChoosing(callback: () => void): () => void {
  const pointer = ({ target }: PointerEvent) => {
    const control = (target as Element).closest(".ask-body :is(button, input, select)");
    if (control && !control.matches("[data-act]")) callback();
  };
  const key = (event: KeyboardEvent) => event.key === "Tab" && callback();
  addEventListener("pointerdown", pointer);
  addEventListener("keydown", key);
  return () => {
    removeEventListener("pointerdown", pointer);
    removeEventListener("keydown", key);
  };
}

/** Ends the turn, or gives an obvious answer, after a countdown that the player can stop. */
export function useAutoMove(controller: Controller): void {
  const { session, snapshot, me } = controller;
  const decision = `${session.id} ${snapshot.view.decision} ${me}`;
  const action = obviousMove(snapshot);
  const occupied = action !== null && isOccupied(controller);
  useLayoutEffect(() => (occupied ? hold(decision) : undefined), [occupied, decision]);

  const due = !occupied && !isHeld(decision) && mayMove(controller) ? action : null;
  useLayoutEffect(() => {
    if (due === null || me === null) return;
    const wait = () => void hold(decision);
    const ms = delayOf(due, controller);
    const timer = setTimeout(async () => {
      ignoreLateTaps();
      // A refusal needs no note: either another tab was first, or the player now answers by hand.
      if (!(await session.act(me, due)).ok) wait();
    }, ms);
    const stopListening = onChoosing(wait);
    autoMove.value = { action: due, ms, wait };
    return () => {
      clearTimeout(timer);
      stopListening();
      autoMove.value = null;
    };
  }, [due, decision]);
}
