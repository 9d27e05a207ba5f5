/** Each tip is shown on a device once: the first time that its moment comes. */

import { useEffect } from "preact/hooks";
import { stored, tips } from "../../ui";
import { currentTurn } from "../log/turns";
import type { Play } from "../play";

const seen = stored<string[]>("tips-seen", [], Array.isArray);

interface Tip {
  name: string;
  rule?: string;
  due: (play: Play, seat: number) => unknown;
}

const asked = (kind: string) => (play: Play) => play.scene.view.pending?.kind === kind;
const offered = (verb: string) => (play: Play) => play.scene.view.legal.some((text) => text.startsWith(verb));

function paidRent(play: Play): boolean {
  return currentTurn(play.session.log.value).some(({ why }) => why?.startsWith("rent"));
}

/** Another player holds the one deed that a set lacks. */
function oneShort({ scene }: Play, seat: number): boolean {
  const rivals = scene.view.players.flatMap(({ owns }, other) => (other === seat ? [] : owns));
  return scene.view.trading && rivals.some((index) => scene.completed(seat, [index]).length);
}

/** The most pressing first. */
const TIPS: Tip[] = [
  { name: "debt", rule: "G7", due: asked("debt") },
  { name: "auction", rule: "G6", due: asked("auction") },
  { name: "buy", rule: "G5", due: asked("buy") },
  { name: "match", rule: "C10", due: asked("match") },
  { name: "lift", rule: "M18", due: asked("lift") },
  { name: "jail", rule: "M8", due: ({ scene }, seat) => scene.player(seat).jail },
  { name: "bench", rule: "C14", due: ({ scene }, seat) => scene.player(seat).benched },
  { name: "build", rule: "M11", due: offered("build") },
  { name: "rent", due: paidRent },
  { name: "trade", rule: "G9", due: oneShort },
  { name: "cups", rule: "C2", due: (play) => play.scene.style.hasCups && asked("roll")(play) },
  { name: "board", due: asked("roll") },
];

function dismiss(name: string): void {
  if (!seen.peek().includes(name)) seen.value = [...seen.peek(), name];
}

/** The tip of the moment, if there is `room` for one. It counts as read once its moment has passed. */
export function useTip(play: Play, room: boolean) {
  const { me } = play;
  const open = room && tips.value && play.deciding && me !== null && !play.typing.value;
  const tip = open ? TIPS.find(({ name, due }) => !seen.value.includes(name) && due(play, me)) : undefined;
  useEffect(() => (tip ? () => dismiss(tip.name) : undefined), [tip]);
  return tip && { ...tip, dismiss: () => dismiss(tip.name) };
}
