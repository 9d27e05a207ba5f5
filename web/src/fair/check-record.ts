/** Redoes a record's dice, shuffles and hashes, by the method of docs/fair-dice.md. */
import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { DiceEvidence } from "../session";
import type { Card, GameEvent } from "../transport";

interface Move {
  seat: number | null;
  action: string;
  dice: number[];
  cards: string[];
  hash: string;
}

export interface GameRecord {
  edition: { decks: Record<string, Card[]> };
  /** This is the position that the game began at, or null for the usual start. */
  start: unknown;
  chance: { commitment: string; secret: string; salts: string[] };
  opening: number[];
  first_hash: string;
  moves: Move[];
}

/** `unseen` means that the record is consistent, but this browser saw nothing to compare it with. */
export type Outcome = "passed" | "failed" | "unseen";
export type Findings = Record<"seal" | "salt" | "dice" | "moves", Outcome>;

const WORD = 2 ** 32;
const HEADER = ["format", "rules", "edition_name", "edition", "players", "options", "start", "opening"];

/** Plain http has no `crypto.subtle`. */
const sha256 = (text: string) => bytesToHex(digest(utf8ToBytes(text)));

/** Makes one stream of random numbers. Each call gives a number below `limit`, without bias. */
function stream(key: string, name: string): (limit: number) => number {
  let used = 0;
  return (limit) => {
    for (;;) {
      const word = Number.parseInt(sha256(`${key}:${name}:${used++}`).slice(0, 8), 16);
      if (word < WORD - (WORD % limit)) return word % limit;
    }
  };
}

function shuffled<T>(items: readonly T[], below: (limit: number) => number): T[] {
  const pile = [...items];
  for (let last = pile.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [pile[last], pile[other]] = [pile[other] as T, pile[last] as T];
  }
  return pile;
}

/** Checks that the record's dice follow from the secret, and that the players were shown the same dice. */
function diceFollow({ opening, moves }: GameRecord, events: GameEvent[], key: string): boolean {
  const roll = stream(key, "dice");
  const recorded = [...opening, ...moves.flatMap(({ dice }) => dice)];
  const shown = events.flatMap(({ dice }) => dice ?? []);
  return recorded.join() === shown.join() && recorded.every((die) => die === roll(6) + 1);
}

/** Checks that each card came off the top. Only `dorehami verify` checks where a used Jail card went. */
function cardsFollow({ edition, moves, start }: GameRecord, events: GameEvent[], key: string): boolean {
  const draws = events.filter(({ code }) => code === "drew");
  if (draws.map(({ card }) => card).join() !== moves.flatMap(({ cards }) => cards).join()) return false;
  // A game that began at a position had its decks laid out, not shuffled.
  if (start !== null) return true;
  return Object.entries(edition.decks).every(([name, cards]) => {
    const pile = shuffled(cards, stream(key, `deck:${name}`));
    const kept = new Set<string | undefined>();
    for (const { card } of draws.filter(({ deck }) => deck === name)) {
      if (kept.has(card)) continue;
      const top = pile.shift();
      if (!top || top.id !== card) return false;
      if (top.effect === "jail-card") kept.add(card);
      else pile.push(top);
    }
    return true;
  });
}

function byCodePoint(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => bytesToHex(utf8ToBytes(text))) as [string, string];
  return first < second ? -1 : 1;
}

/** Writes JSON with sorted keys and no spaces. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const entries = Object.entries(value).sort(([a], [b]) => byCodePoint(a, b));
  return `{${entries.map(([key, inner]) => `${JSON.stringify(key)}:${canonical(inner)}`).join(",")}}`;
}

/** Works out the record's hashes again from its contents, from the first to the last. */
function chain(record: GameRecord): string[] {
  const { secret: _, ...chance } = record.chance;
  const header = Object.fromEntries(Object.entries(record).filter(([key]) => HEADER.includes(key)));
  const hashes = [sha256(canonical({ ...header, chance }))];
  for (const { seat, action, dice, cards } of record.moves) {
    hashes.push(sha256([hashes.at(-1), seat ?? "table", action, dice.join(), cards.join()].join("|")));
  }
  return hashes;
}

/** `seen` is absent where this browser was not there to see it. */
function outcome(consistent: boolean, seen: string | undefined, matches: boolean): Outcome {
  if (!consistent) return "failed";
  if (seen === undefined) return "unseen";
  return matches ? "passed" : "failed";
}

/** `events` must be those of the whole game, from its log. */
export function checkRecord(record: GameRecord, events: GameEvent[], evidence: DiceEvidence): Findings {
  const { secret, salts, commitment } = record.chance;
  const key = sha256([secret, ...salts].join(","));
  const hashes = chain(record);
  const linked = hashes.join() === [record.first_hash, ...record.moves.map(({ hash }) => hash)].join();
  return {
    seal: outcome(sha256(secret) === commitment, evidence.commitment, evidence.commitment === commitment),
    salt: outcome(true, evidence.salt, salts.includes(evidence.salt ?? "")),
    dice: diceFollow(record, events, key) && cardsFollow(record, events, key) ? "passed" : "failed",
    moves: outcome(
      linked,
      evidence.firstHash,
      evidence.firstHash === hashes[0] && evidence.lastHash === hashes.at(-1),
    ),
  };
}
