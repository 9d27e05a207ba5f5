import { useEffect } from "preact/hooks";
import { rich, t } from "../../i18n";
import type { Pending } from "../../transport";
import { SeatMark } from "../../ui";
import { useController } from "../controller";
import { HOTEL, type Snapshot } from "../snapshot";
import { Ask } from "./Ask";
import { Bidding, BiddingUpTo } from "./Bidding";
import { limitOf } from "./bid-limits";
import { PlayFor } from "./PlayFor";

const TO_SEE_WHY_MS = 1500;

function Bidders({ snapshot, pending }: { snapshot: Snapshot; pending: Pending }) {
  const { bidders = [], bids = {}, leader } = pending;
  return (
    <ul class="bidders">
      {snapshot.view.players.map(({ name, out }, seat) => {
        const state = seat === leader ? "leads" : bidders.includes(seat) ? "in" : "out";
        const bid = bids[seat];
        return (
          !out && (
            <li key={seat} data-state={state}>
              <SeatMark mark={snapshot.mark(seat)} size={14} hollow={state === "out"} />
              <bdi>{name}</bdi>
              <small>{t(`ask-bidder-${state}`)}</small>
              <b>{bid !== undefined && snapshot.brief(bid)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** Passes for a bidder who could not bid even by selling everything, since they have no choice to make. */
function usePassWhenPricedOut(): void {
  const controller = useController();
  const { snapshot, session, me, deciding } = controller;
  // An automatic pass would replay a pass that a banker undid.
  const free = me !== null && deciding && !session.table.value?.settings.banker && controller.mayMoveFor(me);
  const seat = free && snapshot.view.pending?.priced_out?.includes(me) ? me : null;
  useEffect(() => {
    if (seat === null) return;
    const timer = setTimeout(() => session.act(seat, "pass"), TO_SEE_WHY_MS);
    return () => clearTimeout(timer);
  }, [seat]);
}

/** Shows an auction to everyone. A bidder's controls stay in place until they pass. */
export function Auction({ pending }: { pending: Pending }) {
  const controller = useController();
  const { snapshot, me } = controller;
  usePassWhenPricedOut();
  const { square = 0, least = 0, bid = 0, leader = null, building, bidders = [] } = pending;
  const lot = snapshot.level(square) === HOTEL - 1 ? "hotel" : "house";
  const title = building ? t(`ask-auction-${lot}`) : t("ask-auction", { square: snapshot.title(square) });
  const completes = leader !== null && !building && snapshot.completed(leader, [square]).length > 0;
  const line =
    leader === null ? (
      t("ask-no-bids", { amount: snapshot.money(least) })
    ) : (
      <>
        {rich("ask-leads", {
          ...snapshot.subject(leader),
          amount: <b class="auction-bid">{snapshot.money(bid)}</b>,
        })}{" "}
        {completes && leader !== me && <span class="loss">{t("ask-leader-completes")}</span>}
      </>
    );
  const bidder = me !== null && bidders.includes(me) ? me : null;
  const limit = limitOf(controller, bidder);
  const { price = 0 } = snapshot.square(square);
  return (
    <Ask title={title} line={line}>
      <Bidders snapshot={snapshot} pending={pending} />
      <PlayFor />
      {bidder !== null &&
        (limit === undefined ? (
          <Bidding seat={bidder} least={least} price={building ? 0 : price} />
        ) : (
          <BiddingUpTo seat={bidder} limit={limit} />
        ))}
    </Ask>
  );
}
