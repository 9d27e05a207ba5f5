/** At a real board, people type in what the dice and the decks gave. */

import { localName, t } from "../../i18n";
import type { Card } from "../../transport";
import { Button, Sheet, useLayer } from "../../ui";
import { Die, kindInRoll, sayFace } from "../centre/Die";
import { sayEffect } from "../centre/DrawnCard";
import { type Typing, useController } from "../controller";
import type { Snapshot } from "../snapshot";
import { Ask } from "./Ask";

const FACES = [1, 2, 3, 4, 5, 6];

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
  const kindOf = (nth: number) => (snapshot.style.hasSpeedDie ? kindInRoll(nth) : "white");
  const kind = kindOf(faces.length);
  const add = (face: number) => {
    const all = [...faces, face];
    if (all.length < count) setFaces(all);
    else void controller.send(action, { dice: [...dice, ...all], cards });
  };
  // The Speed Die's last two faces are the same.
  const keys = kind === "speed" ? FACES.slice(0, -1) : FACES;
  return (
    <Ask title={t("banker-dice")} line={t(`banker-for-${why}`, { name: snapshot.name(seat), count })}>
      <fieldset class="keypad" aria-label={t("banker-die", { nth: faces.length + 1, count })}>
        {keys.map((face) => (
          <button
            key={face}
            type="button"
            data-key={face}
            aria-label={sayFace(face, kind)}
            onClick={() => add(face)}
          >
            <Die face={face} kind={kind} />
          </button>
        ))}
      </fieldset>
      <div class="typed">
        <span class="typed-dice" role="status">
          {Array.from({ length: count }, (_, nth) => (
            <Die key={nth} face={faces[nth]} kind={kindOf(nth)} />
          ))}
          <span class="sr-only">{t("banker-die", { nth: faces.length + 1, count })}</span>
        </span>
        <Button
          kind="quiet"
          data-do="retype"
          onClick={() => (faces.length ? setFaces([]) : controller.back())}
        >
          {t(faces.length ? "banker-clear" : "ui-cancel")}
        </Button>
      </div>
    </Ask>
  );
}

/** A real box words its cards in its own way, so they are listed and sorted by what they do. */
function deckOf(snapshot: Snapshot, deck: string): Card[] {
  const size = (card: Card) => card.amount ?? card.to ?? 0;
  return [...(snapshot.edition.decks[deck] ?? [])].sort(
    (a, b) => a.effect.localeCompare(b.effect) || size(a) - size(b),
  );
}

function TypedCard({ typing: { action, dice, cards = [], needs } }: { typing: Typing }) {
  const controller = useController();
  const { snapshot } = controller;
  const { deck = "" } = needs;
  const title = t("banker-card", { deck: snapshot.deckName(deck) });
  const cancel = () => {
    controller.typing.value = null;
  };
  return (
    <Ask title={title}>
      <Sheet title={title} onClose={cancel}>
        {controller.refusal.value === "bad_card" && (
          <p role="alert" class="loss">
            {t("refusal-bad_card")}
          </p>
        )}
        <div class="checks">
          {deckOf(snapshot, deck).map((card) => (
            <button
              key={card.id}
              type="button"
              class="check"
              data-card={card.id}
              onClick={() => controller.send(action, { dice, cards: [...cards, card.id] })}
            >
              <span class="deed-row-words">
                <b>{sayEffect(snapshot, card)}</b>
                {card.text && <small>{localName(card.text)}</small>}
              </span>
            </button>
          ))}
        </div>
      </Sheet>
    </Ask>
  );
}

export function BankerInput({ typing }: { typing: Typing }) {
  return typing.needs.deck === undefined ? <TypedDice typing={typing} /> : <TypedCard typing={typing} />;
}
