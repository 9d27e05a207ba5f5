/** The shape of `editor_data()` in `editions/for_editor.py`. The forms follow it, and know no limit of their own. */

import type { Edition, GameName } from "../transport";

export type Rule =
  | { type: "whole"; least: number; most: number; money: boolean; square: boolean }
  | { type: "word"; of: string }
  | { type: "words"; longest: number }
  | { type: "series"; each: Rule; fewest: number; most: number };

export type Keys = Record<string, Rule>;

/** A kind of square, or an effect of a card. Just one of the keys in `one_of` must be given. */
export interface Variant {
  required: Keys;
  optional: Keys;
  one_of: string[];
}

export interface GameSchema {
  kinds: Record<string, Variant>;
  effects: Record<string, Variant>;
  amounts: Keys;
  tables: string[];
  built_in: Record<string, Edition>;
  blanks: Edition[];
}

export interface Schema {
  edition: Keys;
  square: Keys;
  card: Keys;
  group: Keys;
  most_squares: number;
  most_decks: number;
  most_cards: number;
  colours: string[];
  icons: string[];
  kit_colours: string[];
  kit_patterns: string[];
  games: Record<GameName, GameSchema>;
}

/** This is a square, a card or the amounts, seen as the table of keys that it is. */
export type Entry = Record<string, unknown>;
export type Path = readonly (string | number)[];

export const entryOf = (value: object) => value as Entry;

export const keysOf = (variant: Variant | undefined): Keys => ({
  ...variant?.required,
  ...variant?.optional,
});

const itemRule = (rule: Rule) => (rule.type === "series" ? rule.each : rule);

export function isMoney(rule: Rule): boolean {
  const item = itemRule(rule);
  return item.type === "whole" && item.money;
}

export function isSquare(rule: Rule): boolean {
  const item = itemRule(rule);
  return item.type === "whole" && item.square;
}

export function isIdOf(rule: Rule, what: "group" | "deck"): boolean {
  const item = itemRule(rule);
  return item.type === "word" && item.of === what;
}

/** Lists each key that a square, a card or the amounts have, with its rule. */
export function valuesIn(draft: Edition, game: GameSchema): { entry: Entry; key: string; rule: Rule }[] {
  const tables: [object, Keys][] = [
    ...draft.squares.map((square): [object, Keys] => [square, keysOf(game.kinds[square.kind])]),
    ...Object.values(draft.decks)
      .flat()
      .map((card): [object, Keys] => [card, keysOf(game.effects[card.effect])]),
    [draft.amounts, game.amounts],
  ];
  return tables.flatMap(([entry, keys]) =>
    Object.entries(keys).flatMap(([key, rule]) =>
      key in entry ? [{ entry: entryOf(entry), key, rule }] : [],
    ),
  );
}
