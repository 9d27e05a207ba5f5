import type { ComponentChildren } from "preact";
import { has, t } from "../../i18n";
import type { GameEvent, Hint, Offer } from "../../transport";
import { Button, Icon, IconButton, type IconName, sayError } from "../../ui";
import { sayEvent, sayRemark } from "../log/lines";
import { usePlay } from "../play";
import { draftOf } from "../trade/draft";
import { sayOpenOffer } from "../trade/words";
import { sayAction } from "./actions";
import RULES from "./rules.json";
import { useTip } from "./tips";
import "./notes.css";

interface Props {
  kind: string;
  icon: IconName;
  onClose: () => void;
  /** The rule behind it, as the rules page names it. */
  rule?: string;
  button?: ComponentChildren;
  children: ComponentChildren;
}

function Note({ kind, icon, onClose, rule, button, children }: Props) {
  const play = usePlay();
  const close = () => {
    play.taps.spend();
    onClose();
  };
  return (
    <div class="note" data-note={kind}>
      <Icon name={icon} size={20} />
      <p>
        {children} {rule && <a href={`/rules/${play.scene.edition.game}#${rule}`}>{t("table-see-rule")}</a>}
      </p>
      {button}
      <IconButton icon="x" label={t("ui-close")} data-do="dismiss" onClick={close} />
    </div>
  );
}

function Refused({ code }: { code: string }) {
  const play = usePlay();
  const rule = Object.entries(RULES).find(([, codes]) => codes.includes(code))?.[0];
  return (
    <Note kind="refusal" icon="warn" rule={rule} onClose={() => play.back()}>
      {sayError({ code })}
    </Note>
  );
}

function Hinted({ hint: { action, reason, square, amount = 0 } }: { hint: Hint }) {
  const play = usePlay();
  const { scene } = play;
  const facts = { square: square === undefined ? "" : scene.title(square), amount: scene.money(amount) };
  const offer = play.offers.find(({ by }) => action.startsWith(`accept ${by}`));
  const follow = () => {
    play.hint.value = null;
    if (action === "bankrupt") play.confirm(action);
    else if (action.startsWith("offer")) play.open({ kind: "trade", draft: draftOf(action) });
    else if (offer) play.open({ kind: "offer", offer });
    else void play.act(action);
  };
  const button = play.panel.value?.kind !== "offer" && (
    <Button data-do="follow" onClick={follow}>
      {t(/^(offer|accept)/.test(action) ? "trade-see" : "hint-follow")}
    </Button>
  );
  return (
    <Note kind="hint" icon="bulb" button={button} onClose={() => play.back()}>
      <b>{sayAction(scene, action)}</b> {has(`hint-${reason}`) && t(`hint-${reason}`, facts)}
    </Note>
  );
}

function Offered({ offer }: { offer: Offer }) {
  const play = usePlay();
  const seat = play.isLocal(offer.to) ? offer.to : offer.by;
  const shelve = () => {
    play.shelved.value = [...play.shelved.value, offer.id];
  };
  const button = (
    <Button
      kind={seat === offer.to ? "primary" : "secondary"}
      data-open="offer"
      onClick={() => play.open({ kind: "offer", offer }, seat)}
    >
      {t("trade-see")}
    </Button>
  );
  return (
    <Note kind="offer" icon="swap" button={button} onClose={shelve}>
      <b>{sayOpenOffer(play.scene, offer)}</b>
    </Note>
  );
}

function Answered({ event }: { event: GameEvent }) {
  const { scene, answer } = usePlay();
  const close = () => {
    answer.value = null;
  };
  return (
    <Note kind="answer" icon={event.code === "traded" ? "check" : "chat"} onClose={close}>
      <b>{sayEvent(scene, event)}</b> {sayRemark(event)}
    </Note>
  );
}

function Foremost() {
  const play = usePlay();
  const { scene, panel } = play;
  const open = scene.view.offers.filter(({ id }) => !play.shelved.value.includes(id));
  const incoming = open.find(({ to }) => play.isLocal(to));
  const outgoing = open.find(({ by }) => play.isLocal(by));
  const other =
    play.refusal.value ?? play.hint.value ?? panel.value ?? incoming ?? play.answer.value ?? outgoing;
  const tip = useTip(play, !other);
  if (play.refusal.value) return <Refused code={play.refusal.value} />;
  if (play.hint.value) return <Hinted hint={play.hint.value} />;
  if (panel.value) return null;
  if (incoming) return <Offered offer={incoming} />;
  if (play.answer.value) return <Answered event={play.answer.value} />;
  if (outgoing) return <Offered offer={outgoing} />;
  return (
    tip && (
      <Note kind="tip" icon="info" rule={tip.rule} onClose={tip.dismiss}>
        {t(`tip-${tip.name}`)}
      </Note>
    )
  );
}

/** The one thing that the table has to say beside the decision. It floats, so nothing moves under the thumb. */
export function Notes() {
  return (
    <div class="notes" role="status">
      <Foremost />
    </div>
  );
}
