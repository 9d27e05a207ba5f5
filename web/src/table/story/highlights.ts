/** Picks the highlights of a finished game from its log. */

import type { GameEvent, LogEntry, View } from "../../transport";
import { withoutUndone } from "../log/entries";

export interface Highlight {
  kind: "first-deed" | "trade" | "first-house" | "first-hotel" | "auction" | "rent" | "cup" | "out";
  /** Turns are counted from 1. */
  turn: number;
  event: GameEvent;
}

const MOST_CUPS = 6;

type Dated = Omit<Highlight, "kind">;

function greatest(events: Dated[], size: (event: GameEvent) => number): Dated[] {
  return [...events].sort((a, b) => size(b.event) - size(a.event)).slice(0, 1);
}

const isRent = ({ event }: Dated) => event.why?.startsWith("rent");

/** The view counts the turns that have ended, and only time ends a game between two turns. */
export function turnsPlayed({ turns, ending }: View): number {
  return ending === "time" ? turns : turns + 1;
}

export function highlightsOf(log: readonly LogEntry[]): Highlight[] {
  let turn = 0;
  const all = withoutUndone(log)
    .flatMap((entry) => entry.events)
    .map((event) => {
      if (event.code === "turn_began") turn++;
      return { turn: Math.max(1, turn), event };
    });
  const coded = (code: string) => all.filter(({ event }) => event.code === code);
  const paid = (why: RegExp) => coded("paid").filter(({ event }) => why.test(event.why ?? ""));
  const amount = (event: GameEvent) => event.amount ?? 0;
  const deeds = ({ offer }: GameEvent) => (offer ? offer.give.squares.length + offer.get.squares.length : 0);
  const picked: Record<Highlight["kind"], Dated[]> = {
    "first-deed": paid(/^(deed|auction)$/).slice(0, 1),
    trade: greatest(coded("traded"), deeds),
    "first-house": paid(/^house$/).slice(0, 1),
    "first-hotel": paid(/^hotel$/).slice(0, 1),
    auction: greatest(
      paid(/^(deed|auction)$/)
        .slice(1)
        .filter(({ event }) => event.why === "auction"),
      amount,
    ),
    // A rent that bankrupted someone was only ever owed. Of two that are equal, the one paid is told.
    rent: greatest([...coded("paid"), ...coded("owes")].filter(isRent), amount),
    cup: coded("cup_won").slice(-MOST_CUPS),
    out: coded("went_out"),
  };
  const kinds = Object.entries(picked) as [Highlight["kind"], Dated[]][];
  const order = ({ event }: Dated) => all.findIndex((dated) => dated.event === event);
  return kinds
    .flatMap(([kind, dated]) => dated.map((each) => ({ kind, ...each })))
    .sort((a, b) => order(a) - order(b));
}

/** Lists every player's worth at the end of each turn. */
export function worthByTurnOf(log: readonly LogEntry[]): number[][] {
  return withoutUndone(log).flatMap(({ worth }) => (worth ? [worth] : []));
}
