/** Puts the game's events into words. */

import { formatList, has, language, t } from "../../i18n";
import type { GameEvent, LogEntry, MoveInfo } from "../../transport";
import { sayRoll } from "../centre/Die";
import { sayCard } from "../centre/DrawnCard";
import type { Snapshot } from "../snapshot";
import { saySide } from "../trade/words";

/** A move with more events than this is a long chain of cards, and the log sums up its middle. */
const MOST_EVENTS = 80;
const EVENTS_AT_EACH_END = 8;
const LINES_OF_A_MOVE = 2;

export interface Line {
  key: string;
  /** The line shows this seat's mark, or the bank's if it is null. */
  seat: number | null;
  text: string;
  /** The event changed the reader's cash by this much. */
  change: number;
  /** This is true of the line that begins a turn. */
  heading: boolean;
}

export function sayReason(snapshot: Snapshot, event: GameEvent): string {
  const { why, square, amount = 0, count = 0, times = 0 } = event;
  const id = why === "rent_set" ? snapshot.style.setRentMessage : `pay-${why}`;
  return t(id, {
    square: square === undefined ? "" : snapshot.title(square),
    set: square === undefined ? "" : snapshot.setName(snapshot.square(square).group ?? ""),
    base: snapshot.money(amount / (times || 1)),
    count,
    times,
  });
}

/** Gives the seat that an event is about. A payment by the bank is about its receiver. */
const actor = ({ seat, to }: GameEvent) => seat ?? to ?? null;

function sayPayment(snapshot: Snapshot, event: GameEvent, facts: Record<string, string | number>): string {
  if (event.code === "paid" && has(`log-paid-${event.why}`)) return t(`log-paid-${event.why}`, facts);
  const received = event.seat === null;
  const to = event.pot ? t("table-pot") : snapshot.object(event.to);
  return t(received ? "log-received" : `log-${event.code}`, {
    ...facts,
    to,
    reason: sayReason(snapshot, event),
  });
}

export function sayEvent(snapshot: Snapshot, event: GameEvent): string {
  const { code, why, square, dice = [], offer, deck = "", card = "" } = event;
  const facts: Record<string, string | number> = {
    ...snapshot.subject(actor(event)),
    square: square === undefined ? "" : snapshot.title(square),
    amount: snapshot.money(event.amount ?? 0),
    dice: sayRoll(dice),
    total: event.total ?? 0,
    star: event.star ? "yes" : "no",
    cups: event.cups ?? 0,
    winners: formatList((event.winners ?? []).map((seat) => snapshot.name(seat))),
  };
  if (code === "paid" || code === "owes") return sayPayment(snapshot, event, facts);
  if (code === "drew")
    Object.assign(facts, { deck: snapshot.deckName(deck), card: sayCard(snapshot, deck, card) });
  if (offer) {
    const own = event.seat === offer.by;
    facts.other = snapshot.object(own ? offer.to : offer.by);
    facts.give = saySide(snapshot, own ? offer.give : offer.get);
    facts.get = saySide(snapshot, own ? offer.get : offer.give);
  }
  const id = [`log-${code}-${why}`, `log-${code}`].find(has);
  return id ? t(id, facts) : "";
}

const LIQUIDATION = ["set_broken", "mortgage", "club_sold"];

/**
 * Joins a roll and its move into one event. It drops a move to a named square and a bankrupt's
 * sales, because the events around them already tell of both.
 */
function merged(events: GameEvent[]): GameEvent[] {
  const walks = (event?: GameEvent) => event?.code === "moved" && event.why === "roll";
  const ruined = events.some(({ code }) => code === "went_out");
  return events.flatMap((event, nth) => {
    if (ruined && LIQUIDATION.includes(event.why ?? "")) return [];
    const [before, after] = [events[nth - 1], events[nth + 1]];
    if (event.code === "rolled" && walks(after)) return [{ ...event, why: "moved", square: after?.square }];
    if (walks(event) && before?.code === "rolled") return [];
    return event.code === "moved" && event.why === "sent" ? [] : [event];
  });
}

/** Gives what a bot said as it answered an offer, in quotation marks. */
export function sayRemark(event?: GameEvent): string {
  const id = `remark-${event?.remark}`;
  return has(id) ? t("log-remark", { remark: t(id) }) : "";
}

function cashChange({ you }: Snapshot, { code, seat, to, amount = 0 }: GameEvent): number {
  return code === "paid" && you !== null ? amount * (Number(to === you) - Number(seat === you)) : 0;
}

export function linesOf(snapshot: Snapshot, entry: LogEntry): Line[] {
  const events = entry.undoes === undefined ? merged(entry.events) : [{ code: "undone" }];
  const skipped = events.length > MOST_EVENTS ? events.slice(EVENTS_AT_EACH_END, -EVENTS_AT_EACH_END) : [];
  const lineOf = (event: GameEvent) => ({
    seat: actor(event),
    text: `${sayEvent(snapshot, event)} ${sayRemark(event)}`.trim(),
    change: cashChange(snapshot, event),
    heading: event.code === "turn_began",
  });
  const summary = () => ({
    seat: entry.seat,
    text: t("table-many-events", { count: skipped.length }),
    change: skipped.reduce((sum, event) => sum + cashChange(snapshot, event), 0),
    heading: false,
  });
  const lines = skipped.length
    ? [
        ...events.slice(0, EVENTS_AT_EACH_END).map(lineOf),
        summary(),
        ...events.slice(-EVENTS_AT_EACH_END).map(lineOf),
      ]
    : events.map(lineOf);
  const told = lines.filter(({ text }) => text);
  const [first] = told;
  if (entry.by === "host" && first && !first.heading) first.text = t("banker-by-host", { line: first.text });
  return told.map((line, nth) => ({ ...line, key: `${entry.seq}.${nth}` }));
}

/** Says what a move did, in its first lines. Ending a turn has no line of its own in the log. */
export function sayMove(snapshot: Snapshot, move: MoveInfo): string {
  const lines = linesOf(snapshot, { ...move, by: "player" }).filter(({ heading }) => !heading);
  const said = lines.slice(0, LINES_OF_A_MOVE).map(({ text }) => text);
  if (move.action === "end") said.unshift(t("banker-ended", snapshot.subject(move.seat)));
  return said.join(" ") || t("banker-moved", snapshot.subject(move.seat));
}

/** An entry never changes, so it is worded once for each language. */
const worded = new WeakMap<LogEntry, { reader: string; lines: Line[] }>();

export function wordsOf(snapshot: Snapshot, entry: LogEntry): Line[] {
  const reader = `${language.value} ${snapshot.you}`;
  if (worded.get(entry)?.reader !== reader) worded.set(entry, { reader, lines: linesOf(snapshot, entry) });
  return worded.get(entry)?.lines ?? [];
}
