import { useEffect } from "preact/hooks";
import type { Controller } from "../controller";
import { bidStep, moveUpTo } from "./next-bid";

/** The page waits this long before each bid, so that people can follow the auction and stop it. */
const BEFORE_A_BID_MS = 500;

/** Gives the limit that a seat has named in the open auction. */
export function limitOf({ bidLimits, snapshot }: Controller, seat: number | null): number | undefined {
  const limit = bidLimits.value[seat ?? -1];
  return limit?.decision === snapshot.view.decision ? limit.most : undefined;
}

export function setLimit({ bidLimits, snapshot }: Controller, seat: number, most: number | null): void {
  const limit = most === null ? undefined : { decision: snapshot.view.decision, most };
  bidLimits.value = { ...bidLimits.value, [seat]: limit };
}

/** Bids for each of this device's seats that has named a limit, whichever of them is on the screen. */
export function useBidLimits(controller: Controller): void {
  const { snapshot, session } = controller;
  const { waiting, pending } = snapshot.view;
  const seat = waiting.find((each) => limitOf(controller, each) !== undefined && controller.mayMoveFor(each));
  const limit = limitOf(controller, seat ?? null);
  const least = pending?.least;
  const move =
    seat === undefined || limit === undefined || least === undefined
      ? undefined
      : moveUpTo(limit, least, snapshot.player(seat).cash, bidStep(snapshot.edition));
  useEffect(() => {
    if (seat === undefined || move === undefined) return;
    if (move === null) return setLimit(controller, seat, null);
    const timer = setTimeout(async () => {
      const result = await session.act(seat, move);
      // A rival's bid that came first only calls for a higher one.
      if (result.ok || ["bid_too_low", "late", "paused"].includes(result.code)) return;
      setLimit(controller, seat, null);
      controller.explain(result.code);
    }, BEFORE_A_BID_MS);
    return () => clearTimeout(timer);
  }, [seat, move, least]);
}
