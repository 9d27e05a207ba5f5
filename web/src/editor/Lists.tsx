/** The editor's lists of squares, sets and cards. A tap on a row opens its sheet. */

import type { ComponentChildren } from "preact";
import { formatList, formatNumber, t } from "../i18n";
import { Swatch } from "../table/Symbols";
import { Button } from "../ui";
import { Field, FindingLines, FindingMark, TextInput } from "./controls";
import type { Editing } from "./editing";
import {
  addCard,
  addDeck,
  addSet,
  addSquare,
  groupIds,
  kindInSets,
  removeDeck,
  renameDeck,
  squaresOf,
} from "./edits";
import type { Path } from "./schema";
import { sayDraftCard, sayKind } from "./words";

/** Each path is that of a square, a set or a card. */
interface Props {
  editing: Editing;
  onOpen: (path: Path) => void;
}

function ItemRow({ editing, path, onOpen, children }: Props & { path: Path; children: ComponentChildren }) {
  return (
    <button type="button" class="row editor-row" data-item={path.join(".")} onClick={() => onOpen(path)}>
      {children}
      <FindingMark findings={editing.findingsUnder(path)} />
    </button>
  );
}

export function SquareRows(props: { editing: Editing; indexes: number[]; onOpen: (index: number) => void }) {
  const { editing, indexes, onOpen } = props;
  const { snapshot } = editing;
  return (
    <div class="rows">
      {indexes.map((index) => {
        const { kind, price, amount, prize } = snapshot.square(index);
        const figure = price ?? amount ?? prize;
        return (
          <ItemRow key={index} editing={editing} path={["squares", index]} onOpen={() => onOpen(index)}>
            <small class="editor-row-number">{formatNumber(index + 1)}</small>
            <Swatch snapshot={snapshot} index={index} />
            <span class="row-words">
              <strong>
                <bdi>{snapshot.title(index) || sayKind(kind)}</bdi>
              </strong>
            </span>
            {figure !== undefined && <small>{snapshot.brief(figure)}</small>}
          </ItemRow>
        );
      })}
    </div>
  );
}

export function Squares({ editing, onOpen, onPaste }: Props & { onPaste: () => void }) {
  const { draft, game, schema } = editing;
  const [count, kind] = [draft.squares.length, kindInSets(game)];
  const add = () => {
    editing.change((next) => addSquare(next, game, count, kind, sayKind(kind)));
    onOpen(["squares", count]);
  };
  return (
    <>
      <Button icon="log" data-do="paste" onClick={onPaste}>
        {t("editor-paste")}
      </Button>
      <SquareRows
        editing={editing}
        indexes={[...draft.squares.keys()]}
        onOpen={(index) => onOpen(["squares", index])}
      />
      <Button icon="plus" data-do="new-square" disabled={count >= schema.most_squares} onClick={add}>
        {t("editor-add-square")}
      </Button>
    </>
  );
}

export function Sets({ editing, onOpen }: Props) {
  const { draft, game, schema, snapshot } = editing;
  const names = [1, 2].map((number) => `${sayKind(kindInSets(game))} ${formatNumber(number)}`);
  const add = () =>
    onOpen([
      "groups",
      editing.change((next) => addSet(next, game, t("editor-new-set"), schema.colours, names)),
    ]);
  return (
    <>
      <div class="rows">
        {groupIds(draft).map((id) => {
          const indexes = squaresOf(draft, id);
          return (
            <ItemRow key={id} editing={editing} path={["groups", id]} onOpen={onOpen}>
              {indexes[0] !== undefined && <span class="swatch" style={snapshot.colours(indexes[0])} />}
              <span class="row-words">
                <strong>
                  <bdi>{snapshot.setName(id)}</bdi>
                </strong>
                <small>{formatList(indexes.map((index) => snapshot.title(index)))}</small>
              </span>
            </ItemRow>
          );
        })}
      </div>
      <Button
        icon="plus"
        data-do="new-set"
        disabled={draft.squares.length + names.length > schema.most_squares}
        onClick={add}
      >
        {t("editor-add-set")}
      </Button>
    </>
  );
}

function Deck({ editing, deck, onOpen }: Props & { deck: string }) {
  const { draft, game, schema, snapshot } = editing;
  const cards = draft.decks[deck] ?? [];
  const add = () => {
    editing.change((next) => addCard(next, game, deck));
    onOpen(["decks", deck, cards.length]);
  };
  const findings = editing.findingsUnder(["decks", deck]).filter(({ path }) => path.length === 2);
  return (
    <section class="stack" data-deck={deck}>
      {draft.squares.some((square) => square.deck === deck) ? (
        <Field label={t("editor-deck-name", { count: cards.length })}>
          <TextInput
            name="deck-name"
            value={snapshot.deckName(deck)}
            onChange={(name) => editing.change((next) => renameDeck(next, deck, name), ["decks", deck])}
          />
        </Field>
      ) : (
        <h2>{deck}</h2>
      )}
      <FindingLines findings={findings} />
      <div class="rows">
        {cards.map((card, index) => (
          <ItemRow key={index} editing={editing} path={["decks", deck, index]} onOpen={onOpen}>
            <span class="row-words">
              <bdi>{sayDraftCard(snapshot, card)}</bdi>
            </span>
          </ItemRow>
        ))}
      </div>
      <div class="editor-form">
        <Button icon="plus" data-do="new-card" disabled={cards.length >= schema.most_cards} onClick={add}>
          {t("editor-add-card")}
        </Button>
        <Button
          icon="x"
          class="editor-remove"
          data-do="remove-deck"
          onClick={() => editing.change((next) => removeDeck(next, game, deck))}
        >
          {t("editor-remove-deck")}
        </Button>
      </div>
    </section>
  );
}

export function Cards({ editing, onOpen }: Props) {
  const { draft, game, schema } = editing;
  const decks = Object.keys(draft.decks);
  const isFull = decks.length >= schema.most_decks || draft.squares.length >= schema.most_squares;
  const dropTexts = () =>
    editing.change((next) => {
      for (const card of Object.values(next.decks).flat()) delete card.text;
    });
  return (
    <>
      {Object.values(draft.decks)
        .flat()
        .some(({ text }) => text) && (
        <div class="labelled">
          <Button data-do="plain-texts" onClick={dropTexts}>
            {t("editor-plain-texts")}
          </Button>
          <small>{t("editor-plain-texts-note")}</small>
        </div>
      )}
      {decks.map((deck) => (
        <Deck key={deck} editing={editing} deck={deck} onOpen={onOpen} />
      ))}
      <Button
        icon="plus"
        data-do="new-deck"
        disabled={isFull}
        onClick={() => editing.change((next) => addDeck(next, game, t("editor-new-deck")))}
      >
        {t("editor-add-deck")}
      </Button>
    </>
  );
}
