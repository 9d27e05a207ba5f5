/** Says how long each event takes to show. The table pauses by the same figures, in `pacing.py`. */

import FIGURES from "../../../../src/dorehami/table/pacing.json";
import type { GameEvent, LogEntry, Pace } from "../../transport";
import type { Snapshot } from "../snapshot";

export const LONGEST_MOVE_MS = FIGURES.longest_move;
export const BEFORE_OWN_MOVE_MS = FIGURES.before_own_move;
const EVENT_MS: Record<string, { routine: number; personal: number }> = FIGURES.events;

export interface TimedEvent {
  event: GameEvent;
  /** This is the event's code, or else `last_roll`, `rent`, `set` or `auction`. */
  kind: string;
  ms: number;
}

export function concerns({ offer, seat, to, holder }: GameEvent, who: (seat: number) => boolean): boolean {
  const parties = offer ? [offer.by, offer.to] : [seat, to, holder];
  return parties.some((party) => typeof party === "number" && who(party));
}

/** Instant bots do not wait for the animation, which then runs as it does for fast ones. */
export const slowness = (pace: Pace) => FIGURES.paces[pace] || FIGURES.paces.fast;

const isPurchase = ({ code, why }: GameEvent) => code === "paid" && (why === "deed" || why === "auction");

/** Finds, for each set that is whole now, the last of these events that bought a deed of it. */
function completingPurchases(events: GameEvent[], snapshot: Snapshot): GameEvent[] {
  const last = new Map(events.filter(isPurchase).map((e) => [snapshot.square(e.square ?? 0).group, e]));
  return [...last].flatMap(([group, event]) =>
    snapshot.wholeSets(event.seat ?? 0).some(([whole]) => whole === group) ? event : [],
  );
}

/** `snapshot` is the game after these entries. */
export function timeEvents(entries: LogEntry[], snapshot: Snapshot, pace: Pace): TimedEvent[] {
  const completing = completingPurchases(
    entries.flatMap(({ events }) => events),
    snapshot,
  );
  const kindOf = (event: GameEvent, following?: GameEvent) => {
    if (following?.code === "cup_won") return "last_roll";
    if (event.code === "paid" && /^(rent|half_prize)/.test(event.why ?? "")) return "rent";
    if (completing.includes(event)) return "set";
    return event.code === "paid" && event.why === "auction" ? "auction" : event.code;
  };
  const isPerson = (seat: number) => !snapshot.seats[seat]?.bot;
  return entries.flatMap(({ events, by }) => {
    // Slow bots do not slow down a person's own moves.
    const scale = by === "bot" || by === "stand_in" ? slowness(pace) : Math.min(1, slowness(pace));
    return events.map((event, nth) => {
      const kind = kindOf(event, events[nth + 1]);
      const ms = EVENT_MS[kind]?.[concerns(event, isPerson) ? "personal" : "routine"] ?? 0;
      return { event, kind, ms: ms * scale };
    });
  });
}
