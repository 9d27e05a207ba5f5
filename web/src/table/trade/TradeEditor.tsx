import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Offer, Side } from "../../transport";
import { Button, IconButton, SeatMark, Segmented, Stepper, sayError } from "../../ui";
import { ActionButton } from "../ActionButton";
import { Answers } from "../ask/Ask";
import { useController } from "../controller";
import { layout } from "../layout";
import { stepOn } from "../money-steps";
import { Panel } from "../panels/Panel";
import type { Snapshot } from "../snapshot";
import { useStateAcrossLayouts } from "../useStateAcrossLayouts";
import { BotPrice } from "./BotPrice";
import { Consequences } from "./Consequences";
import { actionOf, type Draft, emptyDraft, isBlank, seenBy, WAYS, type Way } from "./draft";
import { TradeSide } from "./TradeSide";
import { sayOpenOffer, saySide } from "./words";
import "./trade.css";

const CHECK_AFTER_MS = 200;
const CASH_STEP = 10;
const FIRST_CASH = 100;

/** Asks whether the rules would refuse an offer, once the player has stopped changing it. */
function useVerdict(seat: number, action: string | null): string | null {
  const { session, snapshot } = useController();
  const [verdict, setVerdict] = useState<{ action: string; refusal: string | null } | null>(null);
  const balances = String(snapshot.view.players.map(({ cash }) => cash));
  useEffect(() => {
    if (!action) return;
    const timer = setTimeout(async () => {
      const answer = await session.check(seat, action);
      setVerdict({ action, refusal: answer.ok ? null : answer.code });
    }, CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [action, snapshot.view.trading, balances]);
  return verdict?.action === action ? verdict.refusal : null;
}

/** The game goes on while a trade is edited, so a deed that has changed hands drops out of it. */
function stillHeld(snapshot: Snapshot, seat: number, draft: Draft): Draft {
  const held = (side: Side, owner: number) => ({
    ...side,
    squares: side.squares.filter((index) => snapshot.owner(index) === owner),
  });
  return { ...draft, give: held(draft.give, seat), get: held(draft.get, draft.partner) };
}

/** Cash has one control with a direction, since only one side may give it. */
function Cash({ seat, draft, onChange }: { seat: number; draft: Draft; onChange: (draft: Draft) => void }) {
  const { snapshot } = useController();
  const paying = WAYS.find((each) => draft[each].cash) ?? null;
  const [picked, pickWay] = useStateAcrossLayouts("cash direction", paying);
  const way = paying ?? picked;
  const payer = (to: Way | null) => snapshot.player(to === "get" ? draft.partner : seat);
  const amount = draft.give.cash + draft.get.cash;
  const set = (to: Way | null, cash: number) => {
    pickWay(to);
    const side = (each: Way) => ({ ...draft[each], cash: each === to ? cash : 0 });
    onChange({ ...draft, give: side("give"), get: side("get") });
  };
  const control = useRef<HTMLDivElement>(null);
  const shown = useRef(way);
  useLayoutEffect(() => {
    // The amount's field appears below its switch, which may be out of view.
    if (shown.current !== way) control.current?.scrollIntoView({ block: "nearest" });
    shown.current = way;
  }, [way]);
  return (
    <div ref={control} class="trade-cash">
      <Segmented
        name="cash"
        label={t("holdings-total-cash")}
        value={way}
        options={(["give", null, "get"] as const).map((value) => ({
          value,
          label: t(`trade-cash-${value ?? "none"}`),
        }))}
        onChange={(to) => set(to, Math.min(amount || stepOn(snapshot.edition, FIRST_CASH), payer(to).cash))}
      />
      {way && (
        <>
          <Stepper
            label={t(`trade-cash-${way}`)}
            value={amount}
            max={payer(way).cash}
            step={stepOn(snapshot.edition, CASH_STEP)}
            format={(cash) => snapshot.figure(cash)}
            onChange={(cash) => set(way, cash)}
            onType={(cash) => set(way, cash)}
          />
          <small class="muted">
            {t("trade-balance", { name: payer(way).name, amount: snapshot.figure(payer(way).cash) })}
          </small>
        </>
      )}
    </div>
  );
}

interface Props {
  seat: number;
  /** The new offer counters or replaces this one. */
  answers?: Offer;
}

export function TradeEditor({ seat, answers }: Props) {
  const controller = useController();
  const { snapshot } = controller;
  const partners = snapshot.view.players.flatMap(({ out }, other) => (out || other === seat ? [] : [other]));
  const composed = controller.drafts.of(seat)?.draft ?? emptyDraft(partners[0] ?? seat);
  const compose = (draft: Draft) =>
    controller.drafts.keep(seat, { draft, answers, turns: snapshot.view.turns });
  const discard = () => {
    controller.drafts.keep(seat, undefined);
    controller.close();
  };
  const draft = stillHeld(snapshot, seat, composed);
  const { partner, give, get } = draft;
  const before = answers && seenBy(seat, answers);
  const blank = isBlank(draft);
  const action = actionOf(draft, snapshot.style.tradeToken);
  const verdict = useVerdict(seat, blank ? null : action);
  const send = async () => {
    if (!(await controller.act(action))) return;
    // A counter-offer is also the answer to the offer that it counters, if that is still open.
    const countered = controller.offers.some(({ id, to }) => id === answers?.id && to === seat);
    if (countered) await controller.act(`reject ${partner}`);
    controller.close();
  };
  const priceable =
    snapshot.seats[partner]?.bot && [give, get].some((side) => side.squares.length || side.tokens);
  const board = (
    <IconButton icon="eye" label={t("trade-look")} data-do="look" onClick={() => controller.close()} />
  );
  const footer = (
    <>
      <h3>
        {blank
          ? t("trade-choose")
          : t("trade-terms", { give: saySide(snapshot, give), get: saySide(snapshot, get) })}
      </h3>
      <div role="status">
        <Consequences seat={seat} draft={draft} />
        {verdict && !(priceable && verdict === "one_sided") && (
          <small class="muted">{sayError({ code: verdict })}</small>
        )}
      </div>
      {priceable && <BotPrice seat={seat} draft={draft} onChange={compose} />}
      <Answers>
        <ActionButton
          action="offer"
          refusal={blank ? "one_sided" : verdict}
          onPress={send}
          kind="primary"
          main
        >
          {t("trade-send", { name: snapshot.name(partner) })}
        </ActionButton>
        <Button main data-do="discard" onClick={discard}>
          {t("trade-discard")}
        </Button>
      </Answers>
    </>
  );
  const label = (other: number) => (
    <>
      <SeatMark mark={snapshot.mark(other)} size={14} />
      <bdi>{snapshot.name(other)}</bdi>
    </>
  );
  return (
    <Panel
      title={t(answers?.to === seat ? "trade-counter" : "table-tab-trade")}
      footer={footer}
      tool={layout.value !== "wide" && board}
    >
      {!answers &&
        controller.offers.map((offer) => (
          <Button
            key={offer.id}
            icon="swap"
            data-open="offer"
            onClick={() => controller.open({ kind: "offer", offer })}
          >
            {sayOpenOffer(snapshot, offer)}
          </Button>
        ))}
      {!answers && partners.length > 1 && (
        <Segmented
          name="partner"
          label={t("trade-partner")}
          value={partner}
          options={partners.map((value) => ({ value, label: label(value) }))}
          onChange={(other) => compose({ ...emptyDraft(other), give: { ...give, cash: 0 } })}
        />
      )}
      <div class="trade-sides">
        {WAYS.map((way) => (
          <TradeSide
            key={way}
            way={way}
            owner={way === "give" ? seat : partner}
            taker={way === "give" ? partner : seat}
            side={draft[way]}
            before={before?.[way]}
            onChange={(side) => compose({ ...draft, [way]: side })}
          />
        ))}
      </div>
      <Cash key={partner} seat={seat} draft={draft} onChange={compose} />
    </Panel>
  );
}
