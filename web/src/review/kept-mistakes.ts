/** Keeps a player's mistakes on this device, each with all that practising it needs. */

import type { Edition, Mistake, Moment, SeatInfo, TableInfo, Transport } from "../transport";
import { stored } from "../ui";
import { hasPractice } from "./has-practice";

const DAY_MS = 24 * 60 * 60 * 1000;
/** After each right answer in a row, a mistake rests this many days. After one more it is learnt. */
const REST_DAYS = [1, 7];
const MOST_GAMES = 12;
const MOST_REMEMBERED = 200;

export interface KeptMistake {
  mistake: Mistake;
  /** This is the game just before the mistake. */
  moment: Moment;
  right: number;
  due: number;
}

export interface KeptGame {
  hash: string;
  edition: Edition;
  seats: SeatInfo[];
  mistakes: KeptMistake[];
}

/** The file of saved games holds this too, so this shape must stay readable. */
export interface Kept {
  /** These games' mistakes have been taken in, so opening a review again does not bring them back. */
  seen: string[];
  games: KeptGame[];
}

export interface Exercise extends KeptMistake {
  game: KeptGame;
}

const isWhole = ({ mistake, moment, due }: KeptMistake) =>
  mistake.choices.length > 0 && mistake.seat in moment.view.players && Number.isFinite(due);

export function isPractice(value: unknown): boolean {
  const whole = ({ edition, seats, mistakes }: KeptGame) =>
    edition.squares.length && seats.length && mistakes.every(isWhole);
  try {
    const { seen, games } = value as Kept;
    return Array.isArray(seen) && games.every(whole);
  } catch {
    return false;
  }
}

const kept = stored<Kept>("practice", { seen: [], games: [] }, isPractice);

function save({ seen, games }: Kept) {
  const left = games.filter(({ mistakes }) => mistakes.length).slice(-MOST_GAMES);
  kept.value = { seen: seen.slice(-MOST_REMEMBERED), games: left };
  hasPractice.value = left.length > 0;
}

export const savePractice = (): Kept => kept.peek();

/** Adds the games that this device has not seen. They count as older, so they push none of its own out. */
export function restorePractice(saved: Kept) {
  const { seen, games } = kept.peek();
  const added = saved.games.filter(({ hash }) => !seen.includes(hash));
  save({
    seen: [...saved.seen.filter((hash) => !seen.includes(hash)), ...seen],
    games: [...added, ...games],
  });
}

/** Takes in a game's mistakes. If a position cannot be fetched, the review's next opening tries again. */
export async function keepMistakes(
  transport: Pick<Transport, "moment">,
  { id, last_hash, seats }: Pick<TableInfo, "id" | "last_hash" | "seats">,
  edition: Edition,
  found: Mistake[],
) {
  const [hash, mistakes] = [last_hash ?? id, [] as KeptMistake[]];
  const isNew = () => !kept.peek().seen.includes(hash);
  if (!found.length || !isNew()) return;
  for (const mistake of found) {
    const moment = await transport.moment(id, mistake.move - 1);
    if (!moment.ok) return;
    mistakes.push({ mistake, moment: moment.value, right: 0, due: Date.now() });
  }
  // The cards are half of an edition's size, and no exercise shows one.
  const game = { hash, edition: { ...edition, decks: {} }, seats, mistakes };
  if (isNew()) save({ seen: [...kept.peek().seen, hash], games: [...kept.peek().games, game] });
}

/** Lists the kept mistakes, the longest due first. */
export const exercises = (): Exercise[] =>
  kept.value.games
    .flatMap((game) => game.mistakes.map((each) => ({ ...each, game })))
    .sort((a, b) => a.due - b.due);

function replace({ game, mistake }: Exercise, change: (old: KeptMistake) => KeptMistake[]) {
  const isIt = (old: KeptMistake) => old.mistake.move === mistake.move && old.mistake.seat === mistake.seat;
  const games = kept
    .peek()
    .games.map((each) =>
      each.hash === game.hash
        ? { ...each, mistakes: each.mistakes.flatMap((old) => (isIt(old) ? change(old) : old)) }
        : each,
    );
  save({ ...kept.peek(), games });
}

/** A wrong answer makes a mistake due again. A right one counts only if it was due. */
export function noteAnswer(exercise: Exercise, right: boolean) {
  replace(exercise, (old) => {
    const [now, rest] = [Date.now(), REST_DAYS[old.right]];
    if (!right) return [{ ...old, right: 0, due: now }];
    if (old.due > now) return [old];
    return rest === undefined ? [] : [{ ...old, right: old.right + 1, due: now + rest * DAY_MS }];
  });
}

export const forget = (exercise: Exercise) => replace(exercise, () => []);
