import { useEffect, useState } from "preact/hooks";
import { rich, t } from "../../i18n";
import type { Pending } from "../../transport";
import { Button, SeatMark, Stepper } from "../../ui";
import { Act } from "../Act";
import { usePlay } from "../play";
import { HOTEL, type Scene } from "../scene";
import { useSteady } from "../steady";
import { Answers, Ask } from "./Ask";

const STEP = 10;
const LEAP = 50;
const TO_SEE_WHY_MS = 1500;

const roundUp = (amount: number, unit: number) => Math.ceil(amount / unit) * unit;

function Bidders({ scene, pending }: { scene: Scene; pending: Pending }) {
  const { bidders = [], bids = {}, leader } = pending;
  return (
    <ul class="bidders">
      {scene.view.players.map(({ name, out }, seat) => {
        const state = seat === leader ? "leads" : bidders.includes(seat) ? "in" : "out";
        const bid = bids[seat];
        return (
          !out && (
            <li key={seat} data-state={state}>
              <SeatMark token={scene.mark(seat)} size={14} hollow={state === "out"} />
              <bdi>{name}</bdi>
              <small>{t(`ask-bidder-${state}`)}</small>
              <b>{bid !== undefined && scene.money(bid)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** A bidder who could not bid even by selling everything has no choice to make, so is not asked to tap. */
function usePassWhenPricedOut(): void {
  const { scene, session, me, deciding } = usePlay();
  // A banker's undo would be passed over again, and a stand-in would be dismissed.
  const free = me !== null && deciding && !session.table.value?.settings.banker && !scene.seats[me]?.stand_in;
  const seat = free && scene.view.pending?.priced_out?.includes(me) ? me : null;
  useEffect(() => {
    if (seat === null) return;
    const timer = setTimeout(() => session.act(seat, "pass"), TO_SEE_WHY_MS);
    return () => clearTimeout(timer);
  }, [seat]);
}

function Bidding({ least }: { least: number }) {
  const play = usePlay();
  const { scene, cash } = play;
  const { note } = scene.edition.amounts;
  const step = roundUp(STEP, note);
  const [chosen, choose] = useState(0);
  const rounded = roundUp(least, step);
  const amount = chosen >= least ? chosen : rounded <= cash ? rounded : least;
  // A rival's bid can raise the amount under a finger that is already on its way.
  const steady = useSteady(least);
  const refusal = play.refusalOf(`bid ${least}`) ?? (amount > cash ? "short_of_cash" : null);
  const bid = () => (amount === chosen || steady()) && play.act(`bid ${amount}`);
  const most = Math.max(least, cash);
  const short = play.deciding && cash < least;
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
        format={(value) => scene.money(value)}
      />
      <Button
        class="bid-leap"
        disabled={amount >= most}
        onClick={() => choose(Math.min(most, amount + roundUp(LEAP, note)))}
      >
        {scene.signed(roundUp(LEAP, note))}
      </Button>
      <Answers>
        <Act action={`bid ${amount}`} refusal={refusal} onPress={bid} kind="primary" main>
          {short
            ? t("ask-bid-short", { amount: scene.money(least - cash) })
            : t("ask-bid", { amount: scene.money(amount) })}
        </Act>
        <Act action="pass" kind={short ? "primary" : "secondary"} main>
          {t("ask-pass")}
        </Act>
      </Answers>
    </div>
  );
}

/** Everyone sees an auction; the controls stay in place for as long as one is in it. */
export function Auction({ pending }: { pending: Pending }) {
  const { scene, me } = usePlay();
  const { square = 0, least = 0, bid = 0, leader = null, building, bidders = [] } = pending;
  const lot = scene.level(square) === HOTEL - 1 ? "hotel" : "house";
  const title = building ? t(`ask-auction-${lot}`) : t("ask-auction", { square: scene.title(square) });
  const completes = leader !== null && !building && scene.completed(leader, [square]).length > 0;
  const line =
    leader === null ? (
      t("ask-no-bids", { amount: scene.money(least) })
    ) : (
      <>
        {rich("ask-leads", {
          ...scene.subject(leader),
          amount: <b class="auction-bid">{scene.money(bid)}</b>,
        })}{" "}
        {completes && leader !== me && <span class="loss">{t("ask-leader-completes")}</span>}
      </>
    );
  return (
    <Ask title={title} line={line}>
      <Bidders scene={scene} pending={pending} />
      {bidders.includes(me ?? -1) && <Bidding least={least} />}
    </Ask>
  );
}
