/** Changes to a draft's squares, sets and cards. Each changes the draft that it is given. */

import type { Card, Edition, Square, Words } from "../transport";
import { modelOf, rounded, scaleOf } from "./money";
import {
  type Entry,
  entryOf,
  type GameSchema,
  isIdOf,
  isMoney,
  isSquare,
  keysOf,
  type Path,
  type Rule,
  type Variant,
  valuesIn,
} from "./schema";

export const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export const valueAt = (draft: Edition, path: Path): unknown =>
  path.reduce<unknown>((table, key) => (table as Entry | undefined)?.[key], draft);

/** An undefined value takes its key out. */
export function setAt(draft: Edition, path: Path, value: unknown): void {
  let table = entryOf(draft);
  for (const key of path.slice(0, -1)) {
    table[key] ??= {};
    table = table[key] as Entry;
  }
  const key = path[path.length - 1] as string;
  if (value === undefined) delete table[key];
  else table[key] = value;
}

/** The short name and the other languages go with the old name. */
export function rename(square: Square, name: Words): void {
  square.name = name;
  delete square.short;
}

function unusedId(stem: string, used: string[]): string {
  let number = used.length + 1;
  while (used.includes(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

export const groupIds = ({ squares, groups = {} }: Edition) => [
  ...new Set([...squares.flatMap(({ group }) => group ?? []), ...Object.keys(groups)]),
];

export const squaresOf = ({ squares }: Edition, group: string) =>
  squares.flatMap((square, index) => (square.group === group ? [index] : []));

/** Maps every value that `picks` chooses. One that maps to nothing is dropped, and checking then asks for it. */
function mapValues(
  draft: Edition,
  game: GameSchema,
  picks: (rule: Rule) => boolean,
  change: (value: unknown) => unknown[],
): void {
  for (const { entry, key } of valuesIn(draft, game).filter(({ rule }) => picks(rule))) {
    const old = entry[key];
    const changed = [old].flat().flatMap(change);
    if (changed.length === 0) delete entry[key];
    else entry[key] = Array.isArray(old) ? changed : changed[0];
  }
}

/** Makes these the squares. Cards and cups stay with the squares that they refer to. */
function arrange(draft: Edition, game: GameSchema, squares: Square[]): void {
  const before = draft.squares;
  draft.squares = squares;
  mapValues(draft, game, isSquare, (index) => {
    const now = squares.indexOf(before[Number(index)] as Square);
    return now < 0 ? [] : [now];
  });
}

export function moveSquare(draft: Edition, game: GameSchema, from: number, to: number): void {
  const squares = [...draft.squares];
  squares.splice(to, 0, ...squares.splice(from, 1));
  arrange(draft, game, squares);
}

/** A set goes with its last square. */
export function removeSquares(draft: Edition, game: GameSchema, goes: (square: Square) => boolean): void {
  const groups = draft.squares.filter(goes).flatMap(({ group }) => group ?? []);
  arrange(
    draft,
    game,
    draft.squares.filter((square, index) => index === 0 || !goes(square)),
  );
  for (const group of groups) if (squaresOf(draft, group).length === 0) forgetSet(draft, game, group);
}

function forgetSet(draft: Edition, game: GameSchema, group: string): void {
  delete draft.groups?.[group];
  delete draft.set_rents?.[group];
  mapValues(
    draft,
    game,
    (rule) => isIdOf(rule, "group"),
    (id) => (id === group ? [] : [id]),
  );
}

/** Gives a value that the rule allows, for a key that has just been added. */
export function firstValue(draft: Edition, rule: Rule): unknown {
  if (rule.type === "series") return Array.from({ length: rule.fewest }, () => firstValue(draft, rule.each));
  if (rule.type === "whole") return rule.money ? rounded(draft, (draft.amounts.salary || 1) / 2) : rule.least;
  return (isIdOf(rule, "deck") ? Object.keys(draft.decks) : groupIds(draft))[0] ?? "group-1";
}

function requiredValues(draft: Edition, variant: Variant | undefined, like: Entry): Entry {
  const { required = {}, one_of = [] } = variant ?? {};
  const wanted = [...Object.keys(required), ...one_of.slice(0, 1)];
  const keys = keysOf(variant);
  return Object.fromEntries(
    wanted.map((key) => [key, copyOf(like[key] ?? firstValue(draft, keys[key] as Rule))]),
  );
}

/** A new square is like the nearest of its kind, or else like the built-in board's at this board's prices. */
function newSquare(draft: Edition, game: GameSchema, kind: string, near: number, name: string): Square {
  const own = [...draft.squares.slice(0, near).reverse(), ...draft.squares.slice(near)].find(
    (square) => square.kind === kind,
  );
  const like = entryOf(copyOf(own ?? modelOf(game).squares.find((square) => square.kind === kind) ?? {}));
  for (const [key, rule] of own ? [] : Object.entries(keysOf(game.kinds[kind]))) {
    const scaled = (amount: unknown) => rounded(draft, Number(amount) * scaleOf(draft, game));
    const value = like[key];
    if (rule.type === "word") delete like[key];
    else if (isMoney(rule) && value) like[key] = Array.isArray(value) ? value.map(scaled) : scaled(value);
  }
  return { ...requiredValues(draft, game.kinds[kind], like), kind, name: own?.deck ? own.name : name };
}

/** Stations and utilities need a rent for each number that one player may own. */
function lengthenRents(draft: Edition, game: GameSchema, kind: string): void {
  const squares = draft.squares.filter((square) => square.kind === kind);
  for (const [key, rule] of Object.entries(game.kinds[kind]?.required ?? {})) {
    if (rule.type !== "series" || rule.fewest === rule.most) continue;
    for (const rents of squares.map((square) => entryOf(square)[key])) {
      while (Array.isArray(rents) && rents.length < squares.length) rents.push(rents[rents.length - 1]);
    }
  }
}

export function addSquare(draft: Edition, game: GameSchema, at: number, kind: string, name: string): Square {
  const square = newSquare(draft, game, kind, at, name);
  arrange(draft, game, [...draft.squares.slice(0, at), square, ...draft.squares.slice(at)]);
  lengthenRents(draft, game, kind);
  return square;
}

/** A deed that stays a deed keeps its name and price. Any other square takes `name`. */
export function changeKind(
  draft: Edition,
  game: GameSchema,
  index: number,
  kind: string,
  name: string,
): void {
  const old = draft.squares[index] as Square;
  const square = newSquare(draft, game, kind, index, name);
  if (old.price && square.price) Object.assign(square, { name: old.name, price: old.price });
  draft.squares[index] = square;
  lengthenRents(draft, game, kind);
  if (old.group && squaresOf(draft, old.group).length === 0) forgetSet(draft, game, old.group);
}

/** Gives the kind of square that comes in sets. */
export const kindInSets = (game: GameSchema) =>
  Object.keys(game.kinds).find((kind) => "group" in keysOf(game.kinds[kind])) as string;

/** Adds a square after the set's last one, and gives its index. */
export function addToSet(draft: Edition, game: GameSchema, group: string, name: string): number {
  const at = (squaresOf(draft, group).pop() ?? draft.squares.length - 1) + 1;
  addSquare(draft, game, at, kindInSets(game), name).group = group;
  return at;
}

/** Adds a set in a colour that none has, with a square for each of `names`. Gives its id. */
export function addSet(draft: Edition, game: GameSchema, name: string, colours: string[], names: string[]) {
  const id = unusedId("group", groupIds(draft));
  const used = groupIds(draft).map((group, nth) => draft.groups?.[group]?.colour ?? colours[nth]);
  setAt(draft, ["groups", id], { name, colour: colours.find((each) => !used.includes(each)) ?? colours[0] });
  for (const each of names) addToSet(draft, game, id, each);
  return id;
}

export function removeSet(draft: Edition, game: GameSchema, group: string): void {
  removeSquares(draft, game, (square) => square.group === group);
  forgetSet(draft, game, group);
}

/** Of the places that two sets take up, `first` gets the earlier ones. */
export function putSetBefore(draft: Edition, game: GameSchema, first: string, second: string): void {
  const moved = [first, second].flatMap((group) => draft.squares.filter((square) => square.group === group));
  const waiting = [...moved];
  arrange(
    draft,
    game,
    draft.squares.map((square) => (moved.includes(square) && waiting.shift()) || square),
  );
}

function newCard(draft: Edition, game: GameSchema, id: string, effect: string, like: object = {}): Card {
  return { ...requiredValues(draft, game.effects[effect], entryOf(like)), id, effect };
}

const unusedCardId = (cards: Card[]) =>
  unusedId(
    "card",
    cards.map(({ id }) => id),
  );

export function addCard(draft: Edition, game: GameSchema, deck: string): void {
  const cards = draft.decks[deck] as Card[];
  cards.push(newCard(draft, game, unusedCardId(cards), "collect"));
}

/** The card's text told of the old effect, so it goes. */
export function changeEffect(draft: Edition, game: GameSchema, deck: string, index: number, effect: string) {
  const cards = draft.decks[deck] as Card[];
  const { id, amount, to } = cards[index] as Card;
  cards[index] = newCard(draft, game, id, effect, { amount, to });
}

export function moveCard(draft: Edition, deck: string, index: number, toDeck: string, to: number): void {
  const [card] = (draft.decks[deck] as Card[]).splice(index, 1) as [Card];
  const cards = draft.decks[toDeck] as Card[];
  cards.splice(to, 0, cards.some(({ id }) => id === card.id) ? { ...card, id: unusedCardId(cards) } : card);
}

/** A deck is known by the name of its squares, so it comes with one. */
export function addDeck(draft: Edition, game: GameSchema, name: string): void {
  const deck = unusedId("deck", Object.keys(draft.decks));
  draft.decks[deck] = [];
  addCard(draft, game, deck);
  Object.assign(addSquare(draft, game, draft.squares.length, "card", name), { deck, name });
}

/** The square takes the deck's name, or else the deck would be called after the square's old one. */
export function changeDeck(draft: Edition, index: number, deck: string): void {
  const square = draft.squares[index] as Square;
  const other = draft.squares.find((each) => each !== square && each.deck === deck);
  square.deck = deck;
  if (other) Object.assign(square, { name: other.name, short: other.short });
}

export function renameDeck(draft: Edition, deck: string, name: string): void {
  for (const square of draft.squares) if (square.deck === deck) rename(square, name);
}

export function removeDeck(draft: Edition, game: GameSchema, deck: string): void {
  removeSquares(draft, game, (square) => square.deck === deck);
  delete draft.decks[deck];
  mapValues(
    draft,
    game,
    (rule) => isIdOf(rule, "deck"),
    (id) => (id === deck ? [] : [id]),
  );
}
