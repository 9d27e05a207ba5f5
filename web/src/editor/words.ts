import { cardText, formatNumber, has, localName, t } from "../i18n";
import { sayEffect } from "../table/centre/DrawnCard";
import type { Snapshot } from "../table/snapshot";
import type { Card } from "../transport";
import { entryOf } from "./schema";

/** Gives the first of these messages that exists. A word that is new to the schema is shown as it is. */
function firstOf(ids: string[], word: string): string {
  const id = ids.find(has);
  return id ? t(id) : word;
}

export const sayKind = (kind: string) => firstOf([`editor-kind-${kind}`], kind);
export const sayEffectName = (effect: string) => firstOf([`editor-effect-${effect}`], effect);
export const sayChoice = (word: string) => firstOf([`editor-choice-${word}`], word);

/** `owner` is the kind, effect or table that has the key, which may have a label of its own there. */
export const sayKey = (key: string, owner = "") =>
  firstOf([`editor-key-${owner}-${key}`, `editor-key-${key}`], key);

export const saySquare = (snapshot: Snapshot, index: number) =>
  t("editor-numbered", { number: index + 1, name: snapshot.title(index) });

/** Shows a draft's card as players will read it. */
export function sayDraftCard(snapshot: Snapshot, card: Card): string {
  const { squares } = snapshot.edition;
  const to = card.to ?? squares.findIndex(({ kind }) => card.effect === `go-to-${kind}`);
  const text = localName(card.text).replace(/\{(\w+)\}/g, (placeholder, key: string) => {
    const figure = entryOf(card)[key];
    if (key === "square" && squares[to]) return snapshot.title(to);
    return typeof figure === "number" ? formatNumber(figure) : placeholder;
  });
  const isWhole = has(`card-${card.effect}`) && (card.to === undefined || squares[card.to]);
  const lacksTarget = ["advance", "back"].includes(card.effect) && card.to === undefined && !card.steps;
  return (
    cardText({ ...card, text }, snapshot.edition) ||
    (isWhole && !lacksTarget ? sayEffect(snapshot, card) : sayEffectName(card.effect))
  );
}
