import { t } from "../../i18n";
import type { Offer, Side } from "../../transport";
import { Button, Icon } from "../../ui";
import { Act } from "../Act";
import { Answers } from "../ask/Ask";
import { HintButton } from "../ask/Helpers";
import { sayRemark } from "../log/lines";
import { Panel } from "../panels/Panel";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import { amended, isEmpty, seenBy, WAYS, type Way } from "./draft";
import { Item, SideHeading } from "./Goods";
import { Outlook } from "./Outlook";
import { sayTokens } from "./words";
import "./trade.css";

/** Cash or tokens, and what they were in the offer before. */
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

function Terms(props: { scene: Scene; way: Way; owner: number; taker: number; side: Side; before?: Side }) {
  const { scene, way, owner, taker, side, before = side } = props;
  const { star_price, bail } = scene.edition.amounts;
  const deeds = side.squares.reduce((sum, index) => sum + (scene.square(index).price ?? 0), 0);
  const printed = scene.money(deeds + side.cash + side.tokens * (star_price ?? bail));
  return (
    <div class="goods" data-way={way}>
      <SideHeading scene={scene} owner={owner} way={way} />
      <ul class="terms">
        {[...new Set([...side.squares, ...before.squares])].map((index) => {
          const change = !side.squares.includes(index)
            ? "removed"
            : !before.squares.includes(index) && "added";
          return (
            <li key={index} class="term" data-item={index} data-change={change || undefined}>
              <Item scene={scene} index={index} taker={taker} change={change} />
            </li>
          );
        })}
        <Amount
          icon="star"
          now={side.tokens}
          before={before.tokens}
          say={(count) => sayTokens(scene, count)}
        />
        <Amount
          icon="note"
          now={side.cash}
          before={before.cash}
          say={(cash) => t("trade-cash", { amount: scene.money(cash) })}
        />
      </ul>
      <p class="panel-empty">{isEmpty(side) ? t("trade-nothing") : t("trade-face", { amount: printed })}</p>
    </div>
  );
}

/** An offer as it was when opened. If it is replaced, its buttons go dead until the new one is asked for. */
export function OfferPanel({ seat, offer }: { seat: number; offer: Offer }) {
  const play = usePlay();
  const { scene, session } = play;
  const draft = seenBy(seat, offer);
  const { partner } = draft;
  const name = scene.name(partner);
  const events = session.log.value.flatMap((entry) => entry.events);
  const remark = sayRemark(events.findLast((event) => event.offer?.id === offer.id && event.remark));
  const earlier = amended(offer, events);
  const before = earlier && seenBy(seat, earlier);
  const open = play.offers.some(({ id }) => id === offer.id);
  const newer = play.offers.find(({ id, by }) => by === partner && id > offer.id);
  const gone = open ? null : newer ? "offer_replaced" : "no_offer";
  const answer = (action: string) => async () => (await play.act(action)) && play.close();
  const amend = () => play.open({ kind: "trade", draft, answers: offer });
  const accept = `accept ${partner} ${offer.id}`;
  const { choices } = scene.view;
  const unacceptable = (choices[accept] ?? choices[`accept ${partner}`])?.refusal ?? null;
  const buttons =
    offer.to === seat ? (
      <>
        <Act action={accept} refusal={gone ?? unacceptable} onPress={answer(accept)} kind="primary" main>
          {t("trade-accept")}
        </Act>
        <Button main data-do="counter" onClick={amend}>
          {t("trade-counter")}
        </Button>
        <Act action={`reject ${partner}`} refusal={gone} onPress={answer(`reject ${partner}`)} main>
          {t("trade-reject")}
        </Act>
      </>
    ) : (
      <>
        <Button main data-do="counter" onClick={amend}>
          {t("trade-amend")}
        </Button>
        <Act action={`withdraw ${partner}`} refusal={gone} onPress={answer(`withdraw ${partner}`)} main>
          {t("trade-withdraw")}
        </Act>
      </>
    );
  const footer = (
    <>
      <Outlook scene={scene} seat={seat} draft={draft} />
      <Answers>{buttons}</Answers>
    </>
  );
  const title = play.shared
    ? t("trade-between", { name: scene.name(offer.by), other: scene.name(offer.to) })
    : t(offer.to === seat ? "trade-from" : "trade-to", { name });
  return (
    <Panel title={title} footer={footer} tool={open && offer.to === seat && <HintButton />}>
      <div role="status" class="offer-news">
        {gone && <b>{t(`refusal-${gone}`)}</b>}
        {newer && (
          <Button kind="primary" data-open="newer" onClick={() => play.open({ kind: "offer", offer: newer })}>
            {t("trade-see-newer")}
          </Button>
        )}
      </div>
      {remark && <p>{remark}</p>}
      <div class="trade-sides">
        {WAYS.map((way) => (
          <Terms
            key={way}
            scene={scene}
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
