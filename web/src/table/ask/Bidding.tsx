import { t } from "../../i18n";
import { Button, Stepper } from "../../ui";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import { stepOn } from "../money-steps";
import { useStateAcrossLayouts } from "../useStateAcrossLayouts";
import { useTimeToSee } from "../useTimeToSee";
import { Answers } from "./Ask";
import { setLimit } from "./bid-limits";
import { bidStep, nextBid } from "./next-bid";

const BIG_STEP = 50;

function Pass({ primary }: { primary?: boolean }) {
  return (
    <ActionButton action="pass" kind={primary ? "primary" : "secondary"} main>
      {t("ask-pass")}
    </ActionButton>
  );
}

interface Props {
  seat: number;
  least: number;
  /** A limit starts at this figure. */
  price: number;
}

/** Takes a bid or a limit. A typed amount is never changed: if it will not do, the button says why. */
export function Bidding({ seat, least, price }: Props) {
  const controller = useController();
  const { snapshot, cash } = controller;
  const { note } = snapshot.edition.amounts;
  const [small, big] = [bidStep(snapshot.edition), stepOn(snapshot.edition, BIG_STEP)];
  const [naming, setNaming] = useStateAcrossLayouts("naming a limit", false);
  const [chosen, choose] = useStateAcrossLayouts<{ amount: number; typed: boolean } | null>("bid", null);
  const stands = chosen !== null && (chosen.typed || chosen.amount >= least);
  const suggested = Math.max(nextBid(least, cash, small), naming ? Math.min(price, cash) : 0);
  const amount = stands ? chosen.amount : suggested;
  // A rival's bid can raise the amount just before a tap lands.
  const hadTimeToSee = useTimeToSee(suggested);
  const most = Math.max(least, cash);
  const step = (to: number) => choose({ amount: Math.max(least, Math.min(most, to)), typed: false });
  const short = controller.deciding && cash < least;
  const money = (value: number) => ({ amount: snapshot.money(value) });
  const faults: [holds: boolean, refusal: string, label: string][] = [
    [short, "short_of_cash", t("ask-bid-short", money(least - cash))],
    [amount < least, "under_least", t("ask-bid-least", money(least))],
    [amount > cash, "short_of_cash", t("ask-bid-most", money(cash))],
    [amount % note !== 0, "odd_amount", t("ask-bid-notes", money(note))],
  ];
  const [, fault = null, label] = faults.find(([holds]) => holds) ?? [];
  const press = async () => {
    if (!stands && !hadTimeToSee()) return;
    if (naming) setLimit(controller, seat, amount);
    else if (await controller.act(`bid ${amount}`)) choose(null);
  };
  return (
    <form class="bidding" onSubmit={(event) => event.preventDefault()}>
      <Stepper
        label={t(naming ? "ask-your-limit" : "ask-your-bid")}
        value={amount}
        onChange={step}
        onType={(typed) => choose({ amount: typed, typed: true })}
        min={least}
        max={most}
        step={small}
        format={(value) => snapshot.figure(value)}
      />
      <Button class="bid-big-step" disabled={amount >= most} onClick={() => step(amount + big)}>
        {snapshot.briefSigned(big)}
      </Button>
      <Button
        data-do="name-limit"
        title={t("ask-limit-means")}
        aria-pressed={naming}
        onClick={() => setNaming(!naming)}
      >
        {t("ask-limit")}
      </Button>
      <Answers>
        <ActionButton
          type="submit"
          action={`${naming ? "limit" : "bid"} ${amount}`}
          refusal={(naming ? null : controller.refusalOf(`bid ${least}`)) ?? fault}
          onPress={press}
          kind="primary"
          main
        >
          {label ?? t(naming ? "ask-bid-up-to" : "ask-bid", money(amount))}
        </ActionButton>
        <Pass primary={short} />
      </Answers>
    </form>
  );
}

/** Stands in for the controls while the page bids up to a limit. */
export function BiddingUpTo({ seat, limit }: { seat: number; limit: number }) {
  const controller = useController();
  const stop = () => {
    controller.tapGuard.screenChanged();
    setLimit(controller, seat, null);
  };
  return (
    <div class="bidding-up-to">
      <p role="status">{t("ask-limit-set", { amount: controller.snapshot.money(limit) })}</p>
      <Button main data-do="stop-bidding" onClick={stop}>
        {t("ask-limit-stop")}
      </Button>
    </div>
  );
}
