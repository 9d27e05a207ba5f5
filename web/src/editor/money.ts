/** Changes to a draft's amounts. Each changes the draft that it is given. */

import type { Edition, Square } from "../transport";
import { type Entry, entryOf, type GameSchema, isMoney, keysOf, valuesIn } from "./schema";

const eachNumber = (value: unknown, change: (amount: number) => number) =>
  Array.isArray(value) ? value.map(change) : change(Number(value));

/** Rounds to whole notes, but never down to nothing. */
function inNotes(draft: Edition, amount: number): number {
  const note = draft.amounts.note || 1;
  return Math.max(amount > 0 ? 1 : 0, Math.round(amount / note)) * note;
}

/** Rounds to two figures too, as an author would. */
export const rounded = (draft: Edition, amount: number) => inNotes(draft, Number(amount.toPrecision(2)));

/** The smallest note gains or loses zeros with the rest. Other factors leave it as it is. */
export function scaleMoney(draft: Edition, game: GameSchema, factor: number): void {
  if (Number.isInteger(Math.log10(factor))) draft.amounts.note = Math.ceil(draft.amounts.note * factor);
  const scaled = (amount: number) => inNotes(draft, amount * factor);
  for (const { entry, key, rule } of valuesIn(draft, game)) {
    if (isMoney(rule)) entry[key] = eachNumber(entry[key], scaled);
  }
  const setRents = draft.set_rents ?? {};
  for (const [group, rent] of Object.entries(setRents)) setRents[group] = scaled(rent);
}

/** A division that takes a price below 1 would round most amounts to the same figure. */
export function canScale({ squares }: Edition, factor: number): boolean {
  return factor > 1 || squares.every(({ price }) => !price || price * factor >= 1);
}

function nearestInPrice(squares: Square[], kind: string, price: number): Square | undefined {
  const distance = (square: Square) => Math.abs(Math.log((square.price ?? 0) / price));
  return squares
    .filter((each) => each.kind === kind && each.price)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Gives the square the model's rents and costs of building, in proportion to their prices. */
function copyRents(draft: Edition, game: GameSchema, square: Square, model: Square | undefined): void {
  if (!model?.price || !square.price) return;
  const factor = square.price / model.price;
  const [from, to] = [entryOf(model), entryOf(square)] as [Entry, Entry];
  for (const [key, rule] of Object.entries(keysOf(game.kinds[square.kind]))) {
    if (key === "price" || !isMoney(rule)) continue;
    if (!(key in from)) delete to[key];
    else {
      const [old, value] = [to[key], eachNumber(from[key], (amount) => rounded(draft, amount * factor))];
      // A board with more stations than the model needs as many rents as it had.
      const isShort = Array.isArray(value) && Array.isArray(old) && value.length < old.length;
      to[key] = isShort ? old.map((_, nth) => value[Math.min(nth, value.length - 1)]) : value;
    }
  }
}

export const modelOf = (game: GameSchema) => Object.values(game.built_in)[0] as Edition;

function averagePrice({ squares }: Edition): number {
  const prices = squares.flatMap(({ price }) => price ?? []);
  return prices.reduce((sum, price) => sum + price, 0) / prices.length || 1;
}

/** Says how many times dearer this board is than the game's built-in one. */
export const scaleOf = (draft: Edition, game: GameSchema) =>
  averagePrice(draft) / averagePrice(modelOf(game));

function builtInLike(draft: Edition, game: GameSchema, { kind, price = 0 }: Square) {
  return nearestInPrice(modelOf(game).squares, kind, price / scaleOf(draft, game));
}

/** One square's rents follow the board's own deed of the nearest price, so that it fits in. */
export function rentsFromPrice(draft: Edition, game: GameSchema, index: number): void {
  const square = draft.squares[index] as Square;
  const others = draft.squares.filter((other) => other !== square);
  const model = nearestInPrice(others, square.kind, square.price ?? 0) ?? builtInLike(draft, game, square);
  copyRents(draft, game, square, model);
}

/** A whole board's rents follow those of the game's built-in board. */
export function allRentsFromPrices(draft: Edition, game: GameSchema): void {
  for (const square of draft.squares) copyRents(draft, game, square, builtInLike(draft, game, square));
}
