/** At a real board, people type in what the dice and the decks gave. */

import { cardText, t } from "../../i18n";
import type { Card } from "../../transport";
import { Button, Sheet, useLayer } from "../../ui";
import { AnotherCard } from "../banker/AnotherCard";
import { Refusal } from "../banker/Fields";
import { Keypad } from "../banker/Keypad";
import { sayEffect } from "../centre/DrawnCard";
import { type Typing, useController } from "../controller";
import type { Snapshot } from "../snapshot";
import { useStateAcrossLayouts } from "../useStateAcrossLayouts";
import { Ask } from "./Ask";

function TypedDice({ typing }: { typing: Typing }) {
  const { action, dice = [], cards, needs } = typing;
  const controller = useController();
  const { snapshot } = controller;
  const { count = 1, why = "move", seat } = needs;
  const { faces } = typing;
  const setFaces = (typed: number[]) => {
    controller.typing.value = { ...typing, faces: typed };
  };
  useLayer(() => {
    controller.typing.value = null;
  });
  const send = (all: number[]) => controller.send(action, { dice: [...dice, ...all], cards });
  return (
    <Ask title={t("banker-dice")} line={t(`banker-for-${why}`, { name: snapshot.name(seat), count })}>
      <Keypad count={count} faces={faces} onChange={setFaces} onDone={send}>
        <Button kind="quiet" data-do="retype" onClick={() => controller.back()}>
          {t("ui-cancel")}
        </Button>
      </Keypad>
    </Ask>
  );
}

/** A real box words its cards in its own way, so they are listed and sorted by what they do. */
function deckOf(snapshot: Snapshot, deck: string): Card[] {
  const size = (card: Card) => card.amount ?? card.to ?? 0;
  // Twins are listed once, except those that are kept, since a player may be holding one of them.
  const face = (card: Card) => JSON.stringify(card.effect === "jail-card" ? card : { ...card, id: "" });
  const distinct = new Map((snapshot.edition.decks[deck] ?? []).map((card) => [face(card), card]));
  return [...distinct.values()].sort((a, b) => a.effect.localeCompare(b.effect) || size(a) - size(b));
}

function TypedCard({ typing: { action, dice, cards = [], needs } }: { typing: Typing }) {
  const controller = useController();
  const { snapshot } = controller;
  const { deck = "" } = needs;
  const title = t("banker-card", { deck: snapshot.deckName(deck) });
  const [another, setAnother] = useStateAcrossLayouts("another card", false);
  const send = (card: string) => controller.send(action, { dice, cards: [...cards, card] });
  const cancel = () => {
    controller.typing.value = null;
  };
  return (
    <Ask title={title}>
      <Sheet title={title} onClose={cancel}>
        <Refusal />
        {another && <AnotherCard onDone={send} />}
        <div class="checks">
          {!another && (
            <button type="button" class="check" data-do="another-card" onClick={() => setAnother(true)}>
              <span class="deed-row-words">
                <b>{t("banker-another")}</b>
                <small>{t("banker-another-line")}</small>
              </span>
            </button>
          )}
          {deckOf(snapshot, deck).map((card) => (
            <button
              key={card.id}
              type="button"
              class="check"
              data-card={card.id}
              onClick={() => send(card.id)}
            >
              <span class="deed-row-words">
                <b>{sayEffect(snapshot, card)}</b>
                {card.text && <small>{cardText(card, snapshot.edition)}</small>}
              </span>
            </button>
          ))}
        </div>
      </Sheet>
    </Ask>
  );
}

export function BankerInput({ typing }: { typing: Typing }) {
  return typing.needs.deck === undefined ? (
    <TypedDice typing={typing} />
  ) : (
    <TypedCard key={typing.cards?.length} typing={typing} />
  );
}
