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
  /** This gives, by seat, how much the line changed each player's cash. */
  changes: number[];
  /** This is true of the line that begins a turn. */
  heading: boolean;
}

/** An event that stands for several of one kind has all of their `squares`. */
type Told = GameEvent & { squares?: number[] };

const squaresOf = ({ square, squares }: Told) => squares ?? (square === undefined ? [] : [square]);

function saySquares(snapshot: Snapshot, event: Told): string {
  const titles = squaresOf(event).map((index) => snapshot.title(index));
  return titles.length > 1 ? formatList(titles) : (titles[0] ?? "");
}

export function sayReason(snapshot: Snapshot, event: GameEvent): string {
  const { why, square, amount = 0, count = 0, times = 0 } = event;
  const id = why === "rent_set" ? snapshot.style.setRentMessage : `pay-${why}`;
  return t(id, {
    square: saySquares(snapshot, event),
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
  return t(received ? "log-received" : `log-${event.code}`, {
    ...facts,
    reason: sayReason(snapshot, event),
  });
}

export function sayEvent(snapshot: Snapshot, event: GameEvent): string {
  const { code, why, dice = [], offer, deck = "", card = "" } = event;
  const facts: Record<string, string | number> = {
    ...snapshot.subject(actor(event)),
    square: saySquares(snapshot, event),
    to: event.pot ? t("table-pot") : snapshot.object(event.to),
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
    facts.give = saySide(snapshot, own ? offer.give : offer.get, Infinity);
    facts.get = saySide(snapshot, own ? offer.get : offer.give, Infinity);
  }
  if (code === "no_match" && event.amount) return t("log-no_match-no_fee", facts);
  const id = [`log-${code}-${why}`, `log-${code}`].find(has);
  return id ? t(id, facts) : "";
}

/** Selling up does one of these for each deed in turn. */
const SELLING_UP = ["set_broken", "mortgage", "club_sold"];

/** Joins the payments for several deeds that were sold or mortgaged in one go. */
function withSalesJoined(events: GameEvent[]): Told[] {
  const told: Told[] = [];
  for (const event of events) {
    const last = told.at(-1);
    const again = last?.code === event.code && last.why === event.why && last.to === event.to;
    if (last && again && SELLING_UP.includes(event.why ?? "")) {
      told[told.length - 1] = {
        ...last,
        squares: [...squaresOf(last), ...squaresOf(event)],
        amount: (last.amount ?? 0) + (event.amount ?? 0),
        count: (last.count ?? 0) + (event.count ?? 0),
      };
    } else told.push(event);
  }
  return told;
}

/**
 * Joins a roll and its move into one event. It drops a move to a named square and the refusal that
 * follows a counter-offer, because the event before each already tells of it.
 */
function merged(events: GameEvent[]): Told[] {
  const walks = (event?: GameEvent) => event?.code === "moved" && event.why === "roll";
  return withSalesJoined(events).flatMap((event, nth, all) => {
    const [before, after] = [all[nth - 1], all[nth + 1]];
    if (event.code === "rolled" && walks(after)) return [{ ...event, why: "moved", square: after?.square }];
    if (walks(event) && before?.code === "rolled") return [];
    if (event.code === "rejected" && event.why === "counter") return [];
    return event.code === "moved" && event.why === "sent" ? [] : [event];
  });
}

/** Gives what a bot said as it answered an offer, in quotation marks. */
export function sayRemark(event?: GameEvent): string {
  const id = `remark-${event?.remark}`;
  return has(id) ? t("log-remark", { remark: t(id) }) : "";
}

/** Gives, by seat, what these events did to each player's cash. A seat that they leave alone is a hole. */
export function cashChanges(events: readonly GameEvent[]): number[] {
  const changes: number[] = [];
  for (const { code, seat, to, amount = 0 } of events) {
    if (code !== "paid") continue;
    if (typeof seat === "number") changes[seat] = (changes[seat] ?? 0) - amount;
    if (typeof to === "number") changes[to] = (changes[to] ?? 0) + amount;
  }
  return changes;
}

/** Says what the players start with, in one line if it is the same for all. */
function startingLines(snapshot: Snapshot, cash: number[]): Omit<Line, "key">[] {
  const say = (id: string, seat: number) =>
    t(id, { ...snapshot.subject(seat), amount: snapshot.money(cash[seat] ?? 0) });
  if (new Set(cash).size === 1)
    return [{ seat: null, text: say("log-all-start-with", 0), changes: cash, heading: false }];
  return cash.map((_, seat) => {
    const changes = cash.map((amount, each) => (each === seat ? amount : 0));
    return { seat, text: say("log-starts-with", seat), changes, heading: false };
  });
}

export function linesOf(snapshot: Snapshot, entry: LogEntry): Line[] {
  const events = entry.undoes === undefined ? merged(entry.events) : [{ code: "undone" }];
  const skipped = events.length > MOST_EVENTS ? events.slice(EVENTS_AT_EACH_END, -EVENTS_AT_EACH_END) : [];
  const lineOf = (event: GameEvent) => ({
    seat: actor(event),
    text: `${sayEvent(snapshot, event)} ${sayRemark(event)}`.trim(),
    changes: cashChanges([event]),
    heading: event.code === "turn_began",
  });
  const summary = () => ({
    seat: entry.seat,
    text: t("table-many-events", { count: skipped.length }),
    changes: cashChanges(skipped),
    heading: false,
  });
  const lines = skipped.length
    ? [
        ...events.slice(0, EVENTS_AT_EACH_END).map(lineOf),
        summary(),
        ...events.slice(-EVENTS_AT_EACH_END).map(lineOf),
      ]
    : events.map(lineOf);
  const told = [...startingLines(snapshot, entry.cash ?? []), ...lines.filter(({ text }) => text)];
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
