import { formatList, formatNumber, t } from "../../i18n";
import { Button } from "../../ui";
import { Who } from "../Marks";
import { usePlay } from "../play";
import { statusOf } from "../players/Players";
import { emptyDraft } from "../trade/draft";
import { DeedRow, nextVerb, type Verb } from "./DeedRow";
import { Panel } from "./Panel";

export function Deeds({ deeds, verbOf }: { deeds: number[]; verbOf?: (index: number) => Verb }) {
  const { game } = usePlay().scene.edition;
  if (deeds.length === 0) return <p class="panel-empty">{t(`estate-none-${game}`)}</p>;
  return (
    <ul class="deed-rows">
      {deeds.map((index) => (
        <DeedRow key={index} index={index} verb={verbOf?.(index)} />
      ))}
    </ul>
  );
}

function Totals({ seat }: { seat: number }) {
  const { scene } = usePlay();
  const { cash, raisable, worth, jail_cards = [], stars = 0, cups = [] } = scene.player(seat);
  const { houses = 0, hotels = 0, stars: spare = 0 } = scene.view.bank;
  const facts = {
    cash: scene.money(cash),
    raisable: scene.signed(raisable),
    worth: scene.money(worth),
    cards: jail_cards.length > 0 && formatNumber(jail_cards.length),
    stars: stars > 0 && formatNumber(stars),
    cups: formatList(cups.map((cup) => scene.shortTitle(cup))),
    bank: t(`estate-stock-${scene.edition.game}`, { houses, hotels, stars: spare }),
  };
  return (
    <dl class="table-card totals">
      {Object.entries(facts).map(
        ([fact, value]) =>
          value && (
            <div key={fact}>
              <dt>{t(`estate-total-${fact}`)}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** All that one player has. */
export function Holdings({ seat }: { seat: number }) {
  const play = usePlay();
  const { scene, me, active } = play;
  const mine = active && seat === me;
  const inPlay = scene.view.pending !== null && !scene.player(seat).out;
  const status = statusOf(scene, seat).join(t("table-comma"));
  return (
    <Panel title={<Who scene={scene} seat={seat} />}>
      {status && <p class="muted">{status}</p>}
      <Totals seat={seat} />
      <div class="answers">
        {active && inPlay && !mine && (
          <Button icon="swap" onClick={() => play.open({ kind: "trade", draft: emptyDraft(seat) })}>
            {t("trade-with-player", { name: scene.name(seat) })}
          </Button>
        )}
        {inPlay && !mine && play.isLocal(seat) && (
          <Button data-do="hand-over" onClick={() => play.handTo(seat)}>
            {t("ask-hand-to", { name: scene.name(seat) })}
          </Button>
        )}
      </div>
      <Deeds deeds={scene.holdings(seat)} verbOf={mine ? (index) => nextVerb(scene, index) : undefined} />
      {mine && (
        <Button kind="quiet" icon="flag" data-act="resign" onClick={() => play.confirm("resign")}>
          {t("ask-resign")}
        </Button>
      )}
    </Panel>
  );
}

/** Beside a wide board: the deeds of this seat or, for a spectator, of whoever's turn it is. */
export function MyDeeds() {
  const play = usePlay();
  const { scene, active } = play;
  const seat = play.me ?? scene.view.turn;
  const title = t(`estate-of-${scene.edition.game}`, scene.subject(seat));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="table-card my-deeds" aria-label={title} tabIndex={0}>
        <h2>{title}</h2>
        <Deeds deeds={scene.holdings(seat)} verbOf={active ? (index) => nextVerb(scene, index) : undefined} />
      </section>
      <Totals seat={seat} />
    </>
  );
}
