import { formatNumber, localName, t } from "../i18n";
import type { Card } from "../transport";
import { Button, Segmented, Sheet } from "../ui";
import { Field, FindingLines, Select } from "./controls";
import type { Editing } from "./editing";
import { changeEffect, firstValue, moveCard, setAt } from "./edits";
import { KeyFields } from "./KeyFields";
import { keysOf, type Rule } from "./schema";
import { sayDraftCard, sayEffectName, sayKey } from "./words";

interface Props {
  editing: Editing;
  deck: string;
  index: number;
  onShow: (deck: string, index: number) => void;
  onClose: () => void;
}

function Effect({ editing, deck, index }: Props) {
  const path = ["decks", deck, index];
  const card = editing.at<Card>(path) as Card;
  const variant = editing.game.effects[card.effect];
  const [keys, either] = [keysOf(variant), variant?.one_of ?? []];
  const chosen = either.find((key) => key in card) ?? either[0] ?? "";
  const shown = Object.entries(keys).filter(([key]) => key === chosen || !either.includes(key));
  const choose = (key: string) =>
    editing.change((next) => {
      for (const each of key === chosen ? [] : either)
        setAt(next, [...path, each], each === key ? firstValue(next, keys[key] as Rule) : undefined);
    });
  return (
    <>
      <Field label={sayKey("effect")} findings={editing.findingsUnder([...path, "effect"])} wide>
        <Select
          name="effect"
          value={card.effect}
          options={Object.keys(editing.game.effects).map((each) => [each, sayEffectName(each)])}
          onChange={(effect) => editing.change((next, game) => changeEffect(next, game, deck, index, effect))}
        />
      </Field>
      {either.length > 0 && (
        <div class="editor-wide">
          <Segmented
            name="either"
            label={sayKey("effect")}
            value={chosen}
            options={either.map((key) => ({ value: key, label: sayKey(key) }))}
            onChange={choose}
          />
        </div>
      )}
      <KeyFields editing={editing} path={path} keys={Object.fromEntries(shown)} owner={card.effect} />
    </>
  );
}

export function CardSheet(props: Props) {
  const { editing, deck, index, onShow, onClose } = props;
  const { draft, snapshot } = editing;
  const cards = draft.decks[deck] as Card[];
  const card = cards[index] as Card;
  const [path, text] = [
    ["decks", deck, index],
    ["decks", deck, index, "text"],
  ];
  const fields = ["effect", "text", ...Object.keys(card).filter((key) => key !== "id")];
  const move = (toDeck: string, to: number) => {
    editing.change((next) => moveCard(next, deck, index, toDeck, to));
    onShow(toDeck, to);
  };
  const remove = () => {
    onClose();
    editing.change((next) => next.decks[deck]?.splice(index, 1));
  };
  const footer = (
    <Button kind="primary" main data-do="done" onClick={onClose}>
      {t("editor-done")}
    </Button>
  );
  const required = Object.keys(editing.game.effects[card.effect]?.required ?? {});
  const elsewhere = editing
    .findingsUnder(path)
    .filter((each) => ![...fields, ...required].includes(String(each.path[3])));
  return (
    <Sheet title={snapshot.deckName(deck)} class="editor-sheet" onClose={onClose} footer={footer}>
      <p class="editor-card" dir="auto">
        {sayDraftCard(snapshot, card)}
      </p>
      <FindingLines findings={elsewhere} />
      <div class="editor-form">
        <Effect {...props} />
        <Field
          label={sayKey("text")}
          note={t("editor-text-note")}
          findings={editing.findingsUnder(text)}
          wide
        >
          <textarea
            class="field"
            name="text"
            dir={card.text ? "auto" : undefined}
            rows={3}
            value={localName(card.text)}
            onInput={({ currentTarget }) =>
              editing.set(text, currentTarget.value.replace(/\n/g, " ") || undefined)
            }
          />
        </Field>
        <Field label={sayKey("deck")}>
          <Select
            name="deck"
            value={deck}
            options={Object.keys(draft.decks).map((id) => [id, snapshot.deckName(id)])}
            onChange={(to) => move(to, draft.decks[to]?.length ?? 0)}
          />
        </Field>
        <Field label={t("editor-card-place")}>
          <Select
            name="place"
            value={index}
            options={cards.map((_, nth) => [nth, formatNumber(nth + 1)])}
            onChange={(to) => move(deck, to)}
          />
        </Field>
        <Button icon="x" class="editor-remove editor-wide" data-do="remove-card" onClick={remove}>
          {t("editor-remove-card")}
        </Button>
      </div>
    </Sheet>
  );
}
