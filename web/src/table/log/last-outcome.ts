import type { Controller } from "../controller";
import { layout } from "../layout";
import { currentTurn } from "./entries";
import { sayEvent } from "./lines";

const OUTCOMES = ["paid", "rent_waived", "no_match", "jailed", "stayed_in_jail", "benched"];

/** Says what last happened in this turn, on a screen with no room for the recent events. */
export function lastOutcome({ snapshot, session, animator }: Controller): string | undefined {
  const kind = snapshot.view.pending?.kind;
  if (layout.value !== "short" || (kind !== "roll" && kind !== "end")) return undefined;
  const last = currentTurn(animator.match.shownOf(session.log.value)).findLast(({ code }) =>
    OUTCOMES.includes(code),
  );
  return last && sayEvent(snapshot, last);
}
