import { useState } from "preact/hooks";
import { has, t } from "../../i18n";
import type { Price } from "../../transport";
import { Button, useBusy } from "../../ui";
import { useController } from "../controller";
import type { Snapshot } from "../snapshot";
import { useAnswer } from "../useAnswer";
import { actionOf, type Draft, draftOf } from "./draft";

function sayPrice(
  snapshot: Snapshot,
  { partner, give, get }: Draft,
  { accepts, action, remark }: Price,
): string {
  const name = snapshot.name(partner);
  if (accepts) {
    const way = give.cash ? "wants" : get.cash ? "pays" : "even";
    return t(`trade-price-${way}`, { name, amount: snapshot.money(give.cash + get.cash) });
  }
  if (action) return t("trade-price-changed", { name });
  if (remark === "no_price") return t("trade-price-random", { name });
  const why = has(`remark-${remark}`) ? t("log-remark", { remark: t(`remark-${remark}`) }) : "";
  const selling = !get.squares.length && !get.tokens;
  return `${t(selling ? "trade-price-no-sale" : "trade-price-no", { name })} ${why}`;
}

interface Props {
  seat: number;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** Asks a bot for its price, and writes that into the draft. The answer is kept true as the game goes on. */
export function BotPrice({ seat, draft, onChange }: Props) {
  const controller = useController();
  const { session, snapshot } = controller;
  const [asked, setAsked] = useState<{ action: string; seq: number; price: Price } | null>(null);
  const [busy, run] = useBusy();
  const action = actionOf(draft, snapshot.style.tradeToken);
  const seq = session.seq.value;
  const answered = asked?.action === action;
  const since = answered && asked.seq !== seq && snapshot.view.trading;
  const newer = useAnswer(since ? `${action} ${seq}` : null, async () => {
    const result = await session.price(seat, action);
    // The rules now refuse the trade at any price, which the editor says by itself.
    if (!result.ok) setAsked(null);
    return result;
  });
  if (answered && newer) setAsked({ action, seq, price: newer });
  const ask = async () => {
    controller.tapGuard.screenChanged();
    const kept = controller.drafts.of(seat);
    const result = await controller.attempt(session.price(seat, action));
    // The player may have changed the draft while the bot was thinking.
    if (!result.ok || controller.drafts.of(seat) !== kept) return;
    const priced = result.value.action;
    const price = { ...result.value, accepts: priced !== null };
    if (priced) onChange(draftOf(priced));
    setAsked({ action: priced ?? action, seq, price });
  };
  const price = answered ? asked.price : null;
  return (
    <div class="trade-price" role="status">
      {price && <p class={price.accepts ? "gain" : "loss"}>{sayPrice(snapshot, draft, price)}</p>}
      {(!price || (!price.accepts && price.action)) && (
        <Button kind="quiet" icon="chat" data-do="price" aria-busy={busy} onClick={() => run(ask)}>
          {t("trade-price-ask")}
        </Button>
      )}
    </div>
  );
}
