/**
 * Keeps one history entry for each open sheet or panel, so that Back closes the topmost one. One that
 * closes in any other way takes its entry back, so that no press of Back is wasted.
 */

import { closeLayersAbove, openLayers } from "../ui";

/** A page's own entry has a `depth` of 0, and shares its `visit` with the entries of its layers. */
interface Entry {
  visit: number;
  depth: number;
}

/** A browser ignores a step back past the start of its history, and does not say so. */
const GIVE_UP_MS = 3000;

const entry = (): Partial<Entry> => history.state ?? {};
const depth = () => entry().depth ?? 0;

let visit = entry().visit;
/** This is set while a step back that the page asked for is under way. */
let stepping: ReturnType<typeof setTimeout> | null = null;
/** All the entries of a visit take this address as they are reached. */
let href = location.href;
let changePage: (() => void) | null = null;

function stepBack(steps: number): void {
  stepping = setTimeout(giveUp, GIVE_UP_MS);
  history.go(-steps);
}

function giveUp(): void {
  stepping = null;
  history.replaceState(null, "");
  matchLayers();
}

/** Adds or takes back entries until there is one for each layer, and then changes the page if asked to. */
function matchLayers(): void {
  if (stepping) return;
  const wanted = changePage ? 0 : openLayers.peek().length;
  if (depth() > wanted) {
    stepBack(depth() - wanted);
  } else if (changePage) {
    const change = changePage;
    changePage = null;
    visit = undefined;
    closeLayersAbove(0);
    change();
  } else {
    while (depth() < wanted) addEntry();
  }
}

function addEntry(): void {
  visit ??= Math.random();
  href = location.href;
  history.replaceState({ visit, depth: depth() } satisfies Entry, "");
  history.pushState({ visit, depth: depth() + 1 } satisfies Entry, "");
}

/** Changes the address of the page that is showing, whatever is open over it. */
export function rewriteAddress(to: string): void {
  href = new URL(to, location.href).href;
  if (!stepping) history.replaceState(history.state, "", href);
}

/** Calls `change` once the layers' entries are gone, so that Back from the next page finds this one bare. */
export function leavePage(change: () => void): void {
  changePage = change;
  matchLayers();
}

/** Follows Back and Forward, and calls `arrive` when they lead to another page. */
export function followHistory(arrive: () => void): void {
  addEventListener("popstate", () => {
    const asked = stepping;
    stepping = null;
    if (asked) clearTimeout(asked);
    if (visit === undefined || entry().visit !== visit) {
      visit = entry().visit;
      href = location.href;
      closeLayersAbove(0);
      arrive();
    } else {
      rewriteAddress(href);
      if (!asked) closeLayersAbove(depth());
    }
    // Forward, like a reload, can land on the entry of a layer that is no longer open.
    matchLayers();
  });
  // The wait lets one sheet take another's place without a change to the history.
  openLayers.subscribe(() => queueMicrotask(matchLayers));
}
