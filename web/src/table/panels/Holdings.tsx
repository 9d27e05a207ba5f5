import { formatList, formatNumber, t } from "../../i18n";
import { Button } from "../../ui";
import { useController } from "../controller";
import { statusOf } from "../players/Players";
import { PlayerName } from "../Symbols";
import { DeedRow, nextVerb, type Verb } from "./DeedRow";
import { Panel } from "./Panel";

export function Deeds({ deeds, verbOf }: { deeds: number[]; verbOf?: (index: number) => Verb | "gone" }) {
  const { game } = useController().snapshot.edition;
  if (deeds.length === 0) return <p class="panel-empty">{t(`holdings-none-${game}`)}</p>;
  return (
    <ul class="deed-rows">
      {deeds.map((index) => (
        <DeedRow key={index} index={index} verb={verbOf?.(index)} />
      ))}
    </ul>
  );
}

function Totals({ seat }: { seat: number }) {
  const { snapshot } = useController();
  const { cash, raisable, worth, jail_cards = [], stars = 0, cups = [] } = snapshot.player(seat);
  const { houses = 0, hotels = 0, stars: spare = 0 } = snapshot.view.bank;
  const facts = {
    cash: snapshot.figure(cash),
    raisable: snapshot.signed(raisable),
    worth: snapshot.figure(worth),
    cards: jail_cards.length > 0 && formatNumber(jail_cards.length),
    stars: stars > 0 && formatNumber(stars),
    cups: formatList(cups.map((cup) => snapshot.shortTitle(cup))),
    bank: t(`holdings-stock-${snapshot.edition.game}`, { houses, hotels, stars: spare }),
  };
  return (
    <dl class="table-card totals">
      {Object.entries(facts).map(
        ([fact, value]) =>
          value && (
            <div key={fact}>
              <dt>{t(`holdings-total-${fact}`)}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Shows everything that one player has. */
export function Holdings({ seat }: { seat: number }) {
  const controller = useController();
  const { snapshot, me, active } = controller;
  const mine = active && seat === me;
  const inPlay = snapshot.view.pending !== null && !snapshot.player(seat).out;
  const status = statusOf(snapshot, seat).join(t("table-comma"));
  return (
    <Panel title={<PlayerName snapshot={snapshot} seat={seat} />}>
      {status && <p class="muted">{status}</p>}
      <Totals seat={seat} />
      <div class="answers">
        {active && inPlay && !mine && (
          <Button icon="swap" onClick={() => controller.openTrade(seat)}>
            {t("trade-with-player", { name: snapshot.name(seat) })}
          </Button>
        )}
        {inPlay && controller.mayPlayFor(seat) && (
          <Button data-do="play-for" onClick={() => controller.handTo(seat)}>
            {t("banker-play-for", { name: snapshot.name(seat) })}
          </Button>
        )}
        {inPlay && !mine && controller.isLocal(seat) && (
          <Button data-do="hand-over" onClick={() => controller.handTo(seat)}>
            {t("ask-hand-to", { name: snapshot.name(seat) })}
          </Button>
        )}
      </div>
      <Deeds
        deeds={snapshot.holdings(seat)}
        verbOf={mine ? (index) => nextVerb(snapshot, index) : undefined}
      />
      {mine && (
        <Button kind="quiet" icon="flag" data-act="resign" onClick={() => controller.confirm("resign")}>
          {t("ask-resign")}
        </Button>
      )}
    </Panel>
  );
}

/** Lists this seat's deeds beside a wide board. A spectator sees those of whoever's turn it is. */
export function MyDeeds() {
  const controller = useController();
  const { snapshot, active } = controller;
  const seat = controller.me ?? snapshot.view.turn;
  const title = t(`holdings-of-${snapshot.edition.game}`, snapshot.subject(seat));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="table-card my-deeds" aria-label={title} tabIndex={0}>
        <h2>{title}</h2>
        <Deeds
          deeds={snapshot.holdings(seat)}
          verbOf={active ? (index) => nextVerb(snapshot, index) : undefined}
        />
      </section>
      <Totals seat={seat} />
    </>
  );
}
