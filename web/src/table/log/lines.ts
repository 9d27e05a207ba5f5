/** The game's events in words. */

import { formatList, has, language, t } from "../../i18n";
import type { GameEvent, LogEntry } from "../../transport";
import type { Scene } from "../scene";
import { sayRoll } from "../stage/Die";
import { sayCard } from "../stage/DrawnCard";
import { saySide } from "../trade/words";

export interface Line {
  key: string;
  /** Whose mark it carries. */
  seat: number | null;
  text: string;
  /** What it did to the cash of the seat that is addressed as "you". */
  change: number;
  /** It heads a turn. */
  heading: boolean;
}

export function sayReason(scene: Scene, event: GameEvent): string {
  const { why, square, amount = 0, count = 0, times = 0 } = event;
  const id = why === "rent_set" ? scene.style.setRentMessage : `pay-${why}`;
  return t(id, {
    square: square === undefined ? "" : scene.title(square),
    set: square === undefined ? "" : scene.setName(scene.square(square).group ?? ""),
    base: scene.money(amount / (times || 1)),
    count,
    times,
  });
}

/** Whom an event is about: money from the bank is about its receiver. */
const actor = ({ seat, to }: GameEvent) => seat ?? to ?? null;

function sayPayment(scene: Scene, event: GameEvent, facts: Record<string, string | number>): string {
  if (event.code === "paid" && has(`log-paid-${event.why}`)) return t(`log-paid-${event.why}`, facts);
  const received = event.seat === null;
  const to = event.pot ? t("table-pot") : scene.object(event.to);
  return t(received ? "log-received" : `log-${event.code}`, {
    ...facts,
    to,
    reason: sayReason(scene, event),
  });
}

export function sayEvent(scene: Scene, event: GameEvent): string {
  const { code, why, square, dice = [], offer, deck = "", card = "" } = event;
  const facts: Record<string, string | number> = {
    ...scene.subject(actor(event)),
    square: square === undefined ? "" : scene.title(square),
    amount: scene.money(event.amount ?? 0),
    dice: sayRoll(dice),
    total: event.total ?? 0,
    star: event.star ? "yes" : "no",
    cups: event.cups ?? 0,
    winners: formatList((event.winners ?? []).map((seat) => scene.name(seat))),
  };
  if (code === "paid" || code === "owes") return sayPayment(scene, event, facts);
  if (code === "drew") Object.assign(facts, { deck: scene.deckName(deck), card: sayCard(scene, deck, card) });
  if (offer) {
    const own = event.seat === offer.by;
    facts.other = scene.object(own ? offer.to : offer.by);
    facts.give = saySide(scene, own ? offer.give : offer.get);
    facts.get = saySide(scene, own ? offer.get : offer.give);
  }
  const id = [`log-${code}-${why}`, `log-${code}`].find(has);
  return id ? t(id, facts) : "";
}

const LIQUIDATION = ["set_broken", "mortgage", "club_sold"];

/**
 * A roll and the move that it makes are told as one. Being sent somewhere is told by its cause,
 * and a bankrupt's many sales by the settlement.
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

/** What a bot said as it answered an offer, in quotation marks. */
export function sayRemark(event?: GameEvent): string {
  const id = `remark-${event?.remark}`;
  return has(id) ? t("log-remark", { remark: t(id) }) : "";
}

export function linesOf(scene: Scene, entry: LogEntry): Line[] {
  const events = entry.undoes === undefined ? merged(entry.events) : [{ code: "undone" }];
  return events.flatMap((event: GameEvent, nth) => {
    const text = `${sayEvent(scene, event)} ${sayRemark(event)}`.trim();
    const paid = event.code === "paid" && scene.you !== null ? (event.amount ?? 0) : 0;
    const change = paid * (Number(event.to === scene.you) - Number(event.seat === scene.you));
    const heading = event.code === "turn_began";
    return text ? [{ key: `${entry.seq}.${nth}`, seat: actor(event), text, change, heading }] : [];
  });
}

/** An entry never changes, so it is worded once for each language. */
const worded = new WeakMap<LogEntry, { reader: string; lines: Line[] }>();

export function wordsOf(scene: Scene, entry: LogEntry): Line[] {
  const reader = `${language.value} ${scene.you}`;
  if (worded.get(entry)?.reader !== reader) worded.set(entry, { reader, lines: linesOf(scene, entry) });
  return worded.get(entry)?.lines ?? [];
}
