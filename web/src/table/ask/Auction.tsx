import { useEffect, useState } from "preact/hooks";
import { rich, t } from "../../i18n";
import type { Pending } from "../../transport";
import { Button, SeatMark, Stepper } from "../../ui";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import { HOTEL, type Snapshot } from "../snapshot";
import { useTimeToSee } from "../useTimeToSee";
import { Answers, Ask } from "./Ask";
import { PlayFor } from "./PlayFor";

const STEP = 10;
const BIG_STEP = 50;
const TO_SEE_WHY_MS = 1500;

const roundUp = (amount: number, unit: number) => Math.ceil(amount / unit) * unit;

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
              <b>{bid !== undefined && snapshot.money(bid)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** Passes for a bidder who could not bid even by selling everything, since they have no choice to make. */
function usePassWhenPricedOut(): void {
  const { snapshot, session, me, deciding } = useController();
  // An automatic pass would replay a pass that a banker undid, and would dismiss a stand-in.
  const free =
    me !== null && deciding && !session.table.value?.settings.banker && !snapshot.seats[me]?.stand_in;
  const seat = free && snapshot.view.pending?.priced_out?.includes(me) ? me : null;
  useEffect(() => {
    if (seat === null) return;
    const timer = setTimeout(() => session.act(seat, "pass"), TO_SEE_WHY_MS);
    return () => clearTimeout(timer);
  }, [seat]);
}

function Bidding({ least }: { least: number }) {
  const controller = useController();
  const { snapshot, cash } = controller;
  const { note } = snapshot.edition.amounts;
  const step = roundUp(STEP, note);
  const [chosen, choose] = useState(0);
  const rounded = roundUp(least, step);
  const amount = chosen >= least ? chosen : rounded <= cash ? rounded : least;
  // A rival's bid can raise the amount just before a tap lands.
  const hadTimeToSee = useTimeToSee(least);
  const refusal = controller.refusalOf(`bid ${least}`) ?? (amount > cash ? "short_of_cash" : null);
  const bid = () => (amount === chosen || hadTimeToSee()) && controller.act(`bid ${amount}`);
  const most = Math.max(least, cash);
  const short = controller.deciding && cash < least;
  usePassWhenPricedOut();
  return (
    <div class="bidding">
      <Stepper
        label={t("ask-your-bid")}
        value={amount}
        onChange={choose}
        min={least}
        max={most}
        step={step}
        format={(value) => snapshot.money(value)}
      />
      <Button
        class="bid-big-step"
        disabled={amount >= most}
        onClick={() => choose(Math.min(most, amount + roundUp(BIG_STEP, note)))}
      >
        {snapshot.signed(roundUp(BIG_STEP, note))}
      </Button>
      <Answers>
        <ActionButton action={`bid ${amount}`} refusal={refusal} onPress={bid} kind="primary" main>
          {short
            ? t("ask-bid-short", { amount: snapshot.money(least - cash) })
            : t("ask-bid", { amount: snapshot.money(amount) })}
        </ActionButton>
        <ActionButton action="pass" kind={short ? "primary" : "secondary"} main>
          {t("ask-pass")}
        </ActionButton>
      </Answers>
    </div>
  );
}

/** Shows an auction to everyone. A bidder's controls stay in place until they pass. */
export function Auction({ pending }: { pending: Pending }) {
  const { snapshot, me } = useController();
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
  return (
    <Ask title={title} line={line}>
      <Bidders snapshot={snapshot} pending={pending} />
      <PlayFor />
      {bidders.includes(me ?? -1) && <Bidding least={least} />}
    </Ask>
  );
}
