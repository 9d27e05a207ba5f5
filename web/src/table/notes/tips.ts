/** A device shows each tip once, the first time that it applies. */

import { useEffect } from "preact/hooks";
import { stored, tips } from "../../ui";
import type { Controller } from "../controller";
import { currentTurn } from "../log/entries";

const seen = stored<string[]>("tips-seen", [], Array.isArray);

interface Tip {
  name: string;
  rule?: string;
  due: (controller: Controller, seat: number) => unknown;
}

const asked = (kind: string) => (controller: Controller) => controller.snapshot.view.pending?.kind === kind;
const offered = (verb: string) => (controller: Controller) =>
  controller.snapshot.view.legal.some((text) => text.startsWith(verb));

function paidRent(controller: Controller): boolean {
  return currentTurn(controller.session.log.value).some(({ why }) => why?.startsWith("rent"));
}

/** Says whether another player holds the one deed that this seat's set lacks. */
function oneShort({ snapshot }: Controller, seat: number): boolean {
  const rivals = snapshot.view.players.flatMap(({ owns }, other) => (other === seat ? [] : owns));
  return snapshot.view.trading && rivals.some((index) => snapshot.completed(seat, [index]).length);
}

/** The most pressing tips come first. */
const TIPS: Tip[] = [
  {
    name: "debt",
    rule: "G7",
    due: (controller) => asked("debt")(controller) && !controller.allows("bankrupt"),
  },
  { name: "auction", rule: "G6", due: asked("auction") },
  { name: "buy", rule: "G5", due: asked("buy") },
  { name: "match", rule: "C10", due: asked("match") },
  { name: "lift", rule: "M18", due: asked("lift") },
  { name: "jail", rule: "M8", due: ({ snapshot }, seat) => snapshot.player(seat).jail },
  { name: "bench", rule: "C14", due: ({ snapshot }, seat) => snapshot.player(seat).benched },
  { name: "build", rule: "M11", due: offered("build") },
  { name: "rent", due: paidRent },
  { name: "trade", rule: "G9", due: oneShort },
  {
    name: "cups",
    rule: "C2",
    due: (controller) => controller.snapshot.style.hasCups && asked("roll")(controller),
  },
  { name: "board", due: asked("roll") },
];

function dismiss(name: string): void {
  if (!seen.peek().includes(name)) seen.value = [...seen.peek(), name];
}

/** Gives the tip that applies now, if there is `room` for one. It counts as read once it stops applying. */
export function useTip(controller: Controller, room: boolean) {
  const { me } = controller;
  const open = room && tips.value && controller.deciding && me !== null && !controller.typing.value;
  const tip = open
    ? TIPS.find(({ name, due }) => !seen.value.includes(name) && due(controller, me))
    : undefined;
  useEffect(() => (tip ? () => dismiss(tip.name) : undefined), [tip]);
  return tip && { ...tip, dismiss: () => dismiss(tip.name) };
}
