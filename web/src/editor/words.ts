import { cardText, formatList, formatNumber, has, localName, t } from "../i18n";
import { sayFault } from "../i18n/faults";
import { sayEffect } from "../table/centre/DrawnCard";
import type { Snapshot } from "../table/snapshot";
import type { Card, Fault } from "../transport";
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

export const squareFacts = (snapshot: Snapshot, index: number) => ({
  number: index + 1,
  name: snapshot.title(index) || sayKind(snapshot.square(index).kind),
});

export const saySquare = (snapshot: Snapshot, index: number) =>
  t("editor-numbered", squareFacts(snapshot, index));

/** A fault is worded for a file, with ids and squares from 0. The editor shows names, and squares from 1. */
export function sayFinding(snapshot: Snapshot, fault: Fault): string {
  const { near: _, ...data } = fault.data;
  if (typeof data.square === "number") data.square += 1;
  if (typeof data.squares === "string")
    data.squares = formatList(data.squares.split(",").map((index) => formatNumber(Number(index) + 1)));
  for (const key of ["group", "other"]) if (key in data) data[key] = snapshot.setName(String(data[key]));
  const code = fault.code === "wrong-length" && data.count === 0 ? "missing" : fault.code;
  return has(`editor-fault-${code}`) ? t(`editor-fault-${code}`, data) : sayFault({ ...fault, code, data });
}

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
  const lacksTarget = ["advance", "back"].includes(card.effect)
    ? card.to === undefined && !card.steps
    : /jail|locker-room/.test(card.effect) && !snapshot.jailTitle();
  return (
    cardText({ ...card, text }, snapshot.edition) ||
    (isWhole && !lacksTarget ? sayEffect(snapshot, card) : sayEffectName(card.effect))
  );
}
