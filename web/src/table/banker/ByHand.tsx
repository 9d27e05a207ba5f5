/** At a real board, any payment can be entered by hand, and a token can be put on any square. */

import { parseWhole, t } from "../../i18n";
import { Button, IconButton, Segmented, Sheet } from "../../ui";
import { type Controller, useController } from "../controller";
import { useStateAcrossLayouts } from "../useStateAcrossLayouts";
import { NumberField, Refusal, Select, SquareSelect } from "./Fields";

const BANK = "bank";

interface FormProps {
  me: number;
  play: (seat: string, action: string) => (event: Event) => void;
}

/** Lists the players who are still in, or with `own` just those that this device may play for. */
function playersOf({ snapshot, session }: Controller, own: boolean): [string, string][] {
  return snapshot.view.players.flatMap(({ name, out }, seat): [string, string][] =>
    out || (own && !session.viewOf(seat)) ? [] : [[String(seat), name]],
  );
}

function Payment({ me, play }: FormProps) {
  const controller = useController();
  const { snapshot } = controller;
  const [payer, setPayer] = useStateAcrossLayouts("payer", String(me));
  const [wanted, setPayee] = useStateAcrossLayouts("payee", BANK);
  const [typed, setTyped] = useStateAcrossLayouts("payment", "");
  const bank: [string, string] = [BANK, t("table-bank")];
  // A payment is its payer's move, or its payee's if the bank pays.
  const payees = [bank, ...playersOf(controller, payer === BANK)].filter(([each]) => each !== payer);
  const payee = [wanted, String(me), BANK].find((each) => payees.some(([open]) => open === each)) ?? "";
  const amount = parseWhole(typed) ?? 0;
  const transfer = payee === BANK ? `transfer ${amount}` : `transfer ${amount} ${payee}`;
  const short = payer !== BANK && amount > snapshot.player(Number(payer)).cash;
  const becomesDebt = short && ["roll", "end"].includes(snapshot.view.pending?.kind ?? "");
  return (
    <form
      class="banker-form"
      onSubmit={payer === BANK ? play(payee, `collect ${amount}`) : play(payer, transfer)}
    >
      <div class="banker-pair">
        <Select
          name="payer"
          label={t("banker-payer")}
          value={payer}
          onChange={setPayer}
          options={[bank, ...playersOf(controller, true)]}
        />
        <Select name="payee" label={t("banker-payee")} value={payee} onChange={setPayee} options={payees} />
      </div>
      <NumberField name="amount" label={t("banker-key-amount")} value={typed} onChange={setTyped} />
      {becomesDebt && <p role="status">{t("banker-pay-debt", { name: snapshot.name(Number(payer)) })}</p>}
      <Button type="submit" kind="primary" main disabled={!amount || !payee}>
        {t("banker-pay", { amount: snapshot.money(amount) })}
      </Button>
    </form>
  );
}

function TokenMove({ me, play }: FormProps) {
  const controller = useController();
  const { snapshot, tappedSquare } = controller;
  const [seat, setSeat] = useStateAcrossLayouts("token", String(me));
  const [square, setSquare] = useStateAcrossLayouts(
    "token square",
    String(tappedSquare.value ?? snapshot.player(me).at),
  );
  return (
    <form class="banker-form" onSubmit={play(seat, `put ${square}`)}>
      <Select
        name="token"
        label={t("banker-token")}
        value={seat}
        onChange={setSeat}
        options={playersOf(controller, true)}
      />
      <SquareSelect name="square" label={t("banker-key-to")} value={square} onChange={setSquare} />
      <p class="muted">{t("banker-put-line")}</p>
      <Button type="submit" kind="primary" main>
        {t("banker-put")}
      </Button>
    </form>
  );
}

/** The button that opens both forms. A host who is out of the game still keeps the bank. */
export function ByHand() {
  const controller = useController();
  const { snapshot, session } = controller;
  const [form, setForm] = useStateAcrossLayouts<"pay" | "put" | null>("entry by hand", null);
  const own = playersOf(controller, true).map(([seat]) => Number(seat));
  const me = own.find((seat) => seat === controller.me) ?? own[0];
  if (!session.table.value?.settings.banker || !snapshot.view.trading || me === undefined) return null;
  const show = (next: typeof form) => {
    controller.refusal.value = null;
    setForm(next);
  };
  const play = (seat: string, action: string) => async (event: Event) => {
    event.preventDefault();
    if (await controller.send(action, {}, Number(seat))) setForm(null);
  };
  const Form = form === "pay" ? Payment : TokenMove;
  const tabs = (["pay", "put"] as const).map((value) => ({ value, label: t(`banker-tab-${value}`) }));
  return (
    <>
      <IconButton icon="bank" label={t("banker-by-hand")} data-do="by-hand" onClick={() => show("pay")} />
      {form && (
        <Sheet title={t("banker-by-hand")} onClose={() => show(null)}>
          <Segmented name="entry" label={t("banker-by-hand")} value={form} options={tabs} onChange={show} />
          <Refusal />
          <Form me={me} play={play} />
        </Sheet>
      )}
    </>
  );
}
