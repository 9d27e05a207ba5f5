import type { ComponentChild, VNode } from "preact";
import { type LocalText, localName } from "./format";
import { bundles } from "./language";

type Value = string | number;

/** Whether a message exists, for ids made from a code that may be new to this client. */
export function has(id: string): boolean {
  return bundles.value.some((bundle) => bundle.hasMessage(id));
}

/** The squares of the board on show, whose own names any message may use. */
export const shownBoard: { squares?: { kind: string; name: LocalText }[] | undefined } = {};

const PLACES = { jail: ["jail", "locker-room"], start: ["start"], rest: ["rest"] };

/** Gives `$jail`, `$start` or `$rest` only to a message that asks, since most do not. */
function withPlaces(args: Record<string, Value> = {}): Record<string, Value> {
  const all = { ...args };
  for (const [place, kinds] of Object.entries(PLACES)) {
    const get = () =>
      localName(shownBoard.squares?.find(({ kind }) => kinds.includes(kind))?.name) || t(`place-${place}`);
    if (!(place in all)) Object.defineProperty(all, place, { get });
  }
  return all;
}

/** A message in the current language. Numbers take its digits; each argument is direction-isolated. */
export function t(id: string, args?: Record<string, Value>): string {
  for (const bundle of bundles.value) {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) continue;
    const errors: Error[] = [];
    const text = bundle.formatPattern(pattern, withPlaces(args), errors);
    for (const error of errors) console.error(`Message ${id}: ${error.message}`);
    return text;
  }
  console.error(`No message ${id}`);
  return id;
}

/** As `t`, but an argument may be an element, such as a name in bold. */
export function rich(id: string, args: Record<string, Value | VNode>): ComponentChild[] {
  const marked = Object.entries(args).map(([key, value]) => [
    key,
    typeof value === "object" ? `\0${key}\0` : value,
  ]);
  const pieces = t(id, Object.fromEntries(marked)).split("\0");
  return pieces.map((piece, index) => (index % 2 ? args[piece] : piece));
}
