import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Offer, Side } from "../../transport";
import { Button, SeatMark, Segmented, Stepper, sayError } from "../../ui";
import { Act } from "../Act";
import { Answers } from "../ask/Ask";
import { Panel } from "../panels/Panel";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import { actionOf, type Draft, emptyDraft, isEmpty, seenBy, WAYS, type Way } from "./draft";
import { Goods } from "./Goods";
import { Outlook } from "./Outlook";
import { sayOpenOffer, saySide } from "./words";
import "./trade.css";

const CHECK_AFTER_MS = 200;
const CASH_STEP = 10;
const FIRST_CASH = 100;

/** The rules' verdict on an offer, asked for once the hand has paused. */
function useVerdict(seat: number, action: string | null): string | null {
  const { session, scene } = usePlay();
  const [verdict, setVerdict] = useState<{ action: string; refusal: string | null } | null>(null);
  const purses = String(scene.view.players.map(({ cash }) => cash));
  useEffect(() => {
    if (!action) return;
    const timer = setTimeout(async () => {
      const answer = await session.check(seat, action);
      setVerdict({ action, refusal: answer.ok ? null : answer.code });
    }, CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [action, scene.view.trading, purses]);
  return verdict?.action === action ? verdict.refusal : null;
}

/** The game goes on while a trade is composed: whatever has changed hands drops out of it. */
function stillHeld(scene: Scene, seat: number, draft: Draft): Draft {
  const held = (side: Side, owner: number) => ({
    ...side,
    squares: side.squares.filter((index) => scene.owner(index) === owner),
  });
  return { ...draft, give: held(draft.give, seat), get: held(draft.get, draft.partner) };
}

/** One control with a direction, since only one side may give cash. */
function Cash({ seat, draft, onChange }: { seat: number; draft: Draft; onChange: (draft: Draft) => void }) {
  const { scene } = usePlay();
  const [way, setWay] = useState<Way | null>(WAYS.find((each) => draft[each].cash) ?? null);
  const payer = (to: Way | null) => scene.player(to === "get" ? draft.partner : seat);
  const amount = draft.give.cash + draft.get.cash;
  const set = (to: Way | null, cash: number) => {
    setWay(to);
    const side = (each: Way) => ({ ...draft[each], cash: each === to ? Math.min(cash, payer(to).cash) : 0 });
    onChange({ ...draft, give: side("give"), get: side("get") });
  };
  const control = useRef<HTMLDivElement>(null);
  const shown = useRef(way);
  useLayoutEffect(() => {
    // The amount's field appears below its switch, which may be out of view.
    if (shown.current !== way) control.current?.scrollIntoView({ block: "nearest" });
    shown.current = way;
  }, [way]);
  const { note } = scene.edition.amounts;
  const inNotes = (cash: number) => Math.ceil(cash / note) * note;
  return (
    <div ref={control} class="trade-cash">
      <Segmented
        name="cash"
        label={t("estate-total-cash")}
        value={way}
        options={(["give", null, "get"] as const).map((value) => ({
          value,
          label: t(`trade-cash-${value ?? "none"}`),
        }))}
        onChange={(to) => set(to, amount || inNotes(FIRST_CASH))}
      />
      {way && (
        <>
          <Stepper
            label={t(`trade-cash-${way}`)}
            value={amount}
            max={payer(way).cash}
            step={inNotes(CASH_STEP)}
            format={(cash) => scene.money(cash)}
            onChange={(cash) => set(way, cash)}
          />
          <small class="muted">
            {t("trade-purse", { name: payer(way).name, amount: scene.money(payer(way).cash) })}
          </small>
        </>
      )}
    </div>
  );
}

interface Props {
  seat: number;
  start?: Draft;
  /** The offer that this one counters or replaces. */
  answers?: Offer;
}

export function Composer({ seat, start, answers }: Props) {
  const play = usePlay();
  const { scene } = play;
  const partners = scene.view.players.flatMap(({ out }, other) => (out || other === seat ? [] : [other]));
  const composed = play.draft.value ?? start ?? emptyDraft(partners[0] ?? seat);
  const compose = (changed: Draft) => {
    play.draft.value = changed;
  };
  const draft = stillHeld(scene, seat, composed);
  const { partner, give, get } = draft;
  const before = answers && seenBy(seat, answers);
  const blank = isEmpty(give) && isEmpty(get);
  const action = actionOf(draft, scene.style.tradeToken);
  const verdict = useVerdict(seat, blank ? null : action);
  const send = async () => {
    if (!(await play.act(action))) return;
    // A counter-offer is also the answer to the offer that it counters, if that is still open.
    const countered = play.offers.some(({ id, to }) => id === answers?.id && to === seat);
    if (countered) await play.act(`reject ${partner}`);
    play.close();
  };
  const footer = (
    <>
      <h3>
        {blank
          ? t("trade-choose")
          : t("trade-terms", { give: saySide(scene, give), get: saySide(scene, get) })}
      </h3>
      <div role="status">
        <Outlook scene={scene} seat={seat} draft={draft} />
        {verdict && <small class="muted">{sayError({ code: verdict })}</small>}
      </div>
      <Answers>
        <Act action="offer" refusal={blank ? "one_sided" : verdict} onPress={send} kind="primary" main>
          {t("trade-send", { name: scene.name(partner) })}
        </Act>
        <Button main onClick={() => play.close()}>
          {t("ui-cancel")}
        </Button>
      </Answers>
    </>
  );
  const label = (other: number) => (
    <>
      <SeatMark token={scene.mark(other)} size={14} />
      <bdi>{scene.name(other)}</bdi>
    </>
  );
  return (
    <Panel title={t(answers?.to === seat ? "trade-counter" : "table-tab-trade")} footer={footer}>
      {!answers &&
        play.offers.map((offer) => (
          <Button
            key={offer.id}
            icon="swap"
            data-open="offer"
            onClick={() => play.open({ kind: "offer", offer })}
          >
            {sayOpenOffer(scene, offer)}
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
          <Goods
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
