import { layout } from "../layout";
import { sayEvent } from "../log/lines";
import { currentTurn } from "../log/turns";
import type { Play } from "../play";

const NEWS = ["paid", "rent_waived", "no_match", "jailed", "stayed_in_jail", "benched"];

/** What the turn has come to, for a screen with no room for the recent events. */
export function news({ scene, session }: Play): string | undefined {
  const kind = scene.view.pending?.kind;
  if (layout.value !== "short" || (kind !== "roll" && kind !== "end")) return undefined;
  const last = currentTurn(session.log.value).findLast(({ code }) => NEWS.includes(code));
  return last && sayEvent(scene, last);
}
