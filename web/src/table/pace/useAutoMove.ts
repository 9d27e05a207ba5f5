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
  const offers = snapshot.view.offers.some(({ by, to }) => controller.isLocal(by) || controller.isLocal(to));
  // A banker's screen must stay while the real pieces are moved, and an undone move must stay undone.
  if (session.table.value?.settings.banker || offers) return false;
  return me !== null && controller.mayMoveFor(me) && !controller.busy.value;
}

function delayOf(action: string, { animator, shared }: Controller): number {
  const { end, answer, after_showing, shared_device, tip } = BEFORE_OWN_MOVE_MS;
  const ms = Math.max(action === "end" ? end : answer, animator.msLeft + after_showing);
  return ms + (shared ? shared_device : 0) + (document.querySelector("[data-note=tip]") ? tip : 0);
}

/** Ignores taps on the decision until shortly after `played`, since only then does the next one appear. */
function ignoreLateTaps(played: Promise<unknown>): void {
  const ignore = (event: MouseEvent) => {
    if ((event.target as Element).closest(".ask")) event.stopPropagation();
  };
  addEventListener("click", ignore, true);
  void played.then(() => setTimeout(() => removeEventListener("click", ignore, true), LATE_TAP_MS));
}

/** Calls back once, when the player starts to choose, such as by picking a club or tabbing to the answers. */
function onChoosing(callback: () => void): () => void {
  const listening = new AbortController();
  const chooses = () => {
    listening.abort();
    callback();
  };
  const tap = ({ target }: MouseEvent) => {
    const control = (target as Element).closest(".ask-body :is(button, input, select)");
    if (control && !control.matches("[data-act]")) chooses();
  };
  const until = { signal: listening.signal };
  addEventListener("pointerdown", tap, until);
  // A screen reader may click without a pointer.
  addEventListener("click", tap, until);
  addEventListener("keydown", ({ key }) => key === "Tab" && chooses(), until);
  return () => listening.abort();
}

/** Ends the turn, or gives an obvious answer, after a countdown that the player can stop. */
export function useAutoMove(controller: Controller): void {
  const { session, snapshot, me } = controller;
  const decision = `${session.id} ${snapshot.view.decision} ${me}`;
  const action = obviousMove(snapshot);
  const occupied = action !== null && isOccupied(controller);
  useLayoutEffect(() => (occupied ? hold(decision) : undefined), [occupied, decision]);
  // A choice counts even if it is made before the countdown starts, as while a deed is open.
  const { deciding } = controller;
  useLayoutEffect(() => (deciding ? onChoosing(() => hold(decision)) : undefined), [deciding, decision]);

  const due = !occupied && !isHeld(decision) && mayMove(controller) ? action : null;
  useLayoutEffect(() => {
    if (due === null || me === null) return;
    const wait = () => void hold(decision);
    const ms = delayOf(due, controller);
    const timer = setTimeout(async () => {
      const played = session.act(me, due);
      ignoreLateTaps(played);
      // A refusal needs no note: either another tab was first, or the player now answers by hand.
      if (!(await played).ok) wait();
    }, ms);
    autoMove.value = { action: due, ms, wait };
    return () => {
      clearTimeout(timer);
      autoMove.value = null;
    };
  }, [due, decision]);
}
