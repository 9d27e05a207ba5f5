import { t } from "../../i18n";
import type { Offer, Side } from "../../transport";
import { Button, Icon } from "../../ui";
import { ActionButton } from "../ActionButton";
import { Answers } from "../ask/Ask";
import { HintButton } from "../ask/AskTools";
import { useController } from "../controller";
import { sayRemark } from "../log/lines";
import { Panel } from "../panels/Panel";
import type { Snapshot } from "../snapshot";
import { Consequences } from "./Consequences";
import { amended, isEmpty, seenBy, WAYS, type Way } from "./draft";
import { Item, SideHeading } from "./TradeSide";
import { sayTokens } from "./words";
import "./trade.css";

/** Shows an amount of cash or tokens, and what it was in the offer before. */
function Amount(props: {
  icon: "note" | "star";
  now: number;
  before?: number;
  say: (amount: number) => string;
}) {
  const { icon, now, before = now, say } = props;
  if (!now && !before) return null;
  const change = !now ? "removed" : !before ? "added" : now !== before && "was";
  return (
    <li class="term" data-change={change || undefined}>
      <Icon name={icon} size={20} />
      <span class="deed-row-words">
        <b>{say(now || before)}</b>
        {change && <span class="now-chip">{t(`trade-${change}`, { before: say(before) })}</span>}
      </span>
    </li>
  );
}

function Terms(props: {
  snapshot: Snapshot;
  way: Way;
  owner: number;
  taker: number;
  side: Side;
  before?: Side;
}) {
  const { snapshot, way, owner, taker, side, before = side } = props;
  const { star_price, bail } = snapshot.edition.amounts;
  const priceOf = (index: number) =>
    (snapshot.isMortgaged(index) ? snapshot.deed(index)?.half : snapshot.square(index).price) ?? 0;
  const deeds = side.squares.reduce((sum, index) => sum + priceOf(index), 0);
  const printed = snapshot.money(deeds + side.cash + side.tokens * (star_price ?? bail));
  return (
    <div class="trade-side" data-way={way}>
      <SideHeading snapshot={snapshot} owner={owner} way={way} />
      <ul class="terms">
        {[...new Set([...side.squares, ...before.squares])].map((index) => {
          const change = !side.squares.includes(index)
            ? "removed"
            : !before.squares.includes(index) && "added";
          return (
            <li key={index} class="term" data-item={index} data-change={change || undefined}>
              <Item snapshot={snapshot} index={index} taker={taker} change={change} />
            </li>
          );
        })}
        <Amount
          icon="star"
          now={side.tokens}
          before={before.tokens}
          say={(count) => sayTokens(snapshot, count)}
        />
        <Amount
          icon="note"
          now={side.cash}
          before={before.cash}
          say={(cash) => t("trade-cash", { amount: snapshot.money(cash) })}
        />
      </ul>
      <p class="panel-empty">{isEmpty(side) ? t("trade-nothing") : t("trade-face", { amount: printed })}</p>
    </div>
  );
}

/**
 * Shows an offer as it was when opened. If it is replaced, its buttons refuse until the new one is
 * opened.
 */
export function OfferPanel({ seat, offer }: { seat: number; offer: Offer }) {
  const controller = useController();
  const { snapshot, session } = controller;
  const draft = seenBy(seat, offer);
  const { partner } = draft;
  const name = snapshot.name(partner);
  const events = session.log.value.flatMap((entry) => entry.events);
  const remark = sayRemark(events.findLast((event) => event.offer?.id === offer.id && event.remark));
  const earlier = amended(offer, events);
  const before = earlier && seenBy(seat, earlier);
  const open = controller.offers.some(({ id }) => id === offer.id);
  const newer = controller.offers.find(({ id, by }) => by === partner && id > offer.id);
  const gone = open ? null : newer ? "offer_replaced" : "no_offer";
  const answer = (action: string) => async () => (await controller.act(action)) && controller.close();
  const amend = () => controller.open({ kind: "trade", draft, answers: offer });
  const accept = `accept ${partner} ${offer.id}`;
  const { choices } = snapshot.view;
  const unacceptable = (choices[accept] ?? choices[`accept ${partner}`])?.refusal ?? null;
  const buttons =
    offer.to === seat ? (
      <>
        <ActionButton
          action={accept}
          refusal={gone ?? unacceptable}
          onPress={answer(accept)}
          kind="primary"
          main
        >
          {t("trade-accept")}
        </ActionButton>
        <Button main data-do="counter" onClick={amend}>
          {t("trade-counter")}
        </Button>
        <ActionButton action={`reject ${partner}`} refusal={gone} onPress={answer(`reject ${partner}`)} main>
          {t("trade-reject")}
        </ActionButton>
      </>
    ) : (
      <>
        <Button main data-do="counter" onClick={amend}>
          {t("trade-amend")}
        </Button>
        <ActionButton
          action={`withdraw ${partner}`}
          refusal={gone}
          onPress={answer(`withdraw ${partner}`)}
          main
        >
          {t("trade-withdraw")}
        </ActionButton>
      </>
    );
  const footer = (
    <>
      <Consequences seat={seat} draft={draft} />
      <Answers>{buttons}</Answers>
    </>
  );
  const title = controller.shared
    ? t("trade-between", { name: snapshot.name(offer.by), other: snapshot.name(offer.to) })
    : t(offer.to === seat ? "trade-from" : "trade-to", { name });
  return (
    <Panel title={title} footer={footer} tool={open && offer.to === seat && <HintButton />}>
      <div role="status" class="offer-status">
        {gone && <b>{t(`refusal-${gone}`)}</b>}
        {newer && (
          <Button
            kind="primary"
            data-open="newer"
            onClick={() => controller.open({ kind: "offer", offer: newer })}
          >
            {t("trade-see-newer")}
          </Button>
        )}
      </div>
      {remark && <p>{remark}</p>}
      <div class="trade-sides">
        {WAYS.map((way) => (
          <Terms
            key={way}
            snapshot={snapshot}
            way={way}
            owner={way === "give" ? seat : partner}
            taker={way === "give" ? partner : seat}
            side={draft[way]}
            before={before?.[way]}
          />
        ))}
      </div>
    </Panel>
  );
}
